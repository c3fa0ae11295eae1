import { RESTING } from "../components/motion.ts";
import { NONE } from "../ecs/column.ts";
import { defineProcessor, type AnyProcessor } from "../engine/processor.ts";
import type { PointGrid } from "../world/grid.ts";
import type { Forage, Population } from "../world/live.ts";
import { isWalkingTo, walkTo } from "../world/steps.ts";
import { canReach, Trips } from "../world/trips.ts";

type Thinkers = Population<"vitality" | "intelligence">;

/** A hungry agent keeps a stocked target, even one that it cannot afford to walk to. */
export const keepsTarget = decision(false);

export const looksAgain: AnyProcessor = {
  ...decision(true),
  rule:
    "A hungry agent that is out of its target's reach, and not walking to it, takes the nearest " +
    "stocked food anew in every tick.",
};

/** A hungry agent eats, or walks to food. One that can do neither rests, and stays `undecided`. */
function decision(reconsiders: boolean): AnyProcessor {
  return defineProcessor({
    name: "decision",
    needs: ["vitality", "intelligence"],
    after: ["appetite"],
    run(forage, populations, { nearby }) {
      for (const thinkers of populations)
        seekFood(forage, thinkers, nearby.foodsOf(thinkers), reconsiders);
    },
  });
}

function seekFood(
  forage: Forage,
  thinkers: Thinkers,
  stocked: PointGrid,
  reconsiders: boolean,
): void {
  const { energy, motion, target, undecided, x, y } = forage.agents;
  const { amount, blueprint, x: foodX, y: foodY } = forage.resources;
  const { foods } = forage;
  const { first, end } = thinkers;
  const { senseRadius } = thinkers.settings.intelligence;
  const trips = new Trips(forage, thinkers);
  const { mostGapPerEnergy } = trips;
  for (let row = first; row < end; row++) {
    if (!undecided[row]) continue;
    let food = target[row];
    if (food !== NONE && amount[food] > 0 && canReach(forage, row, food)) {
      motion[row] = RESTING;
      undecided[row] = 0;
      continue;
    }
    if (food === NONE || amount[food] === 0 || (reconsiders && !isWalkingTo(forage, row, food)))
      food = target[row] = stocked.nearest(x[row], y[row], senseRadius.at(row));
    motion[row] = RESTING;
    if (food === NONE) continue;
    const dx = foodX[food] - x[row];
    const dy = foodY[food] - y[row];
    const squared = dx * dx + dy * dy;
    const { harvestRadius, energyValue } = foods[blueprint[food]];
    const isFar = Number(squared > harvestRadius * harvestRadius);
    // Most are too far from their food to need their trip worked out. Flags save three branches.
    const draw = harvestRadius + amount[food] * energyValue * mostGapPerEnergy;
    const range = harvestRadius + energy[row] * mostGapPerEnergy;
    const isHopeless = Number(squared > draw * draw) | Number(squared > range * range);
    undecided[row] = isFar;
    if (isFar & ~isHopeless) setOff(forage, trips, row, food);
  }
}

function setOff(forage: Forage, trips: Trips, row: number, food: number): void {
  if (!trips.isWorth(row, food, trips.costToFood(row, food))) return;
  walkTo(forage, row, food);
  forage.agents.undecided[row] = 0;
}
