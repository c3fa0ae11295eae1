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
  const { motion, target, undecided, x, y } = forage.agents;
  const { amount } = forage.resources;
  const { senseRadius } = thinkers.settings.intelligence;
  const trips = new Trips(forage, thinkers);
  for (let row = thinkers.first; row < thinkers.end; row++) {
    if (!undecided[row]) continue;
    let food = target[row];
    const isLost = food === NONE || amount[food] === 0;
    if (
      isLost ||
      (reconsiders && !isWalkingTo(forage, row, food) && !canReach(forage, row, food))
    ) {
      food = target[row] = stocked.nearest(x[row], y[row], senseRadius.at(row));
    }
    motion[row] = RESTING;
    if (food === NONE) continue;
    if (!canReach(forage, row, food)) {
      if (!trips.isWorth(row, food, trips.costToFood(row, food))) continue;
      walkTo(forage, row, food);
    }
    undecided[row] = 0;
  }
}
