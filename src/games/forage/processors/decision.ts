import { oncePer } from "../../../core/data.ts";
import { NORMAL, SURVIVAL } from "../components/intelligence.ts";
import { IDLING, RESTING, WALKING } from "../components/motion.ts";
import { defineProcessor, type Tick } from "../ecs/processor.ts";
import { NONE } from "../ecs/table.ts";
import { RECOVERY } from "../world/event-log.ts";
import { PointGrid } from "../world/grid.ts";
import type { Forage, Population } from "../world/live.ts";
import { underPolicy } from "../world/policy.ts";
import { walkingCost } from "../world/trips.ts";

type Thinkers = Population<"vitality" | "intelligence">;

const gridOf = oncePer(({ resources }: Forage) => new PointGrid(resources.id.length));

/** Switches between normal and survival mode, and in survival mode finds food or rests. */
export const decision = defineProcessor({
  name: "decision",
  needs: ["vitality", "intelligence"],
  after: ["wandering"],
  run(forage, populations, tick) {
    const { x, y, amount } = forage.resources;
    const stocked = gridOf(forage);
    stocked.fill(x, y, amount);
    for (const thinkers of populations) decide(forage, thinkers, stocked, tick);
  },
});

function decide(forage: Forage, thinkers: Thinkers, stocked: PointGrid, { log }: Tick): void {
  const { alive, commanded, energy, mode, motion, target } = forage.agents;
  const { x, y, destinationX, destinationY } = forage.agents;
  const { amount, blueprint: foodKind, x: foodX, y: foodY } = forage.resources;
  const { foods } = forage;
  const { blueprint, tribe, tally, first, end } = thinkers;
  const { senseRadius, reserveEnergy } = blueprint.intelligence;
  const policy = tribe === NONE ? undefined : forage.tribes[tribe].policy;
  const { lowEnergy, safeEnergy, trips } = underPolicy(blueprint.intelligence, policy);
  const walkSpeed = blueprint.motion?.walkSpeed ?? 0;
  const walking = blueprint.metabolism?.walking ?? 0;
  const alwaysWalks = trips === "always" && walkSpeed > 0;

  for (let row = first; row < end; row++) {
    if (!alive[row] || commanded[row]) continue;
    if (mode[row] === NORMAL) {
      if (energy[row] >= lowEnergy) continue;
      mode[row] = SURVIVAL;
    } else if (energy[row] > safeEnergy) {
      mode[row] = NORMAL;
      motion[row] = IDLING;
      target[row] = NONE;
      tally.recoveries++;
      log.note(RECOVERY, tribe, row);
      continue;
    }

    let food = target[row];
    if (food === NONE || amount[food] === 0) {
      food = target[row] = stocked.nearest(x[row], y[row], senseRadius);
    }
    motion[row] = RESTING;
    if (food === NONE) continue;

    const dx = foodX[food] - x[row];
    const dy = foodY[food] - y[row];
    const squared = dx * dx + dy * dy;
    const { harvestRadius, energyValue } = foods[foodKind[food]];
    if (squared <= harvestRadius * harvestRadius) continue;

    const cost = walkingCost(Math.sqrt(squared) - harvestRadius, walkSpeed, walking);
    const worthwhile = cost < amount[food] * energyValue && energy[row] - cost >= reserveEnergy;
    if (!worthwhile && !alwaysWalks) continue;
    motion[row] = WALKING;
    destinationX[row] = foodX[food];
    destinationY[row] = foodY[food];
  }
}
