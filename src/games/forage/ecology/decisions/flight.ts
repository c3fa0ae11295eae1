import { clamp, cos, lengthOf, sin, TAU } from "../../../../core/determinism/math.ts";
import type { Random } from "../../../../core/determinism/random.ts";
import { RUNNING } from "../../components/motion.ts";
import { NONE } from "../../ecs/column.ts";
import { defineProcessor } from "../../engine/processor.ts";
import type { Forage, Population } from "../../world/live.ts";
import { byLot } from "../../world/nearby.ts";

/** It comes last of the decisions, and overrides them all. */
export const flight = defineProcessor({
  name: "flight",
  needs: ["vitality", "motion", "fleeing"],
  after: ["roaming"],
  before: ["movement"],
  rule:
    "An agent with fleeing runs straight away from the nearest agent within radius that eats its " +
    "kind, whatever else it was doing.",
  run(forage, populations, { nearby, random }) {
    const { alive, commanded, fleeing, x, y } = forage.agents;
    const lot = byLot(random);
    for (const { name, settings, first, end } of populations) {
      const isThreat = ({ blueprint }: Population): boolean =>
        blueprint.intelligence?.eats?.includes(name) ?? false;
      const threats = nearby.among("agents", name, isThreat, alive);
      for (let row = first; row < end; row++) {
        fleeing[row] = 0;
        if (!alive[row] || commanded[row]) continue;
        const threat = threats.nearestRanked(
          x[row],
          y[row],
          settings.fleeing.radius.at(row),
          lot,
          row,
        );
        if (threat === NONE) continue;
        fleeing[row] = 1;
        runFrom(forage, row, threat, settings.motion.runSpeed.at(row), random);
      }
    }
  },
});

function runFrom(forage: Forage, row: number, threat: number, speed: number, random: Random): void {
  const { motion, target, prey, x, y, destinationX, destinationY } = forage.agents;
  const { width, height } = forage.config.world;
  let dx = x[row] - x[threat];
  let dy = y[row] - y[threat];
  if (lengthOf(dx, dy) === 0) {
    const angle = TAU * random();
    [dx, dy] = [cos(angle), sin(angle)];
  }
  const distance = lengthOf(dx, dy);
  destinationX[row] = clamp(x[row] + (dx / distance) * speed, 0, width);
  destinationY[row] = clamp(y[row] + (dy / distance) * speed, 0, height);
  motion[row] = RUNNING;
  target[row] = NONE;
  if (prey) prey[row] = NONE;
}
