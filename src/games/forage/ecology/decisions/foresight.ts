import { SURVIVAL } from "../../components/intelligence.ts";
import { NONE } from "../../ecs/column.ts";
import { defineProcessor } from "../../engine/processor.ts";
import type { PointGrid } from "../../world/grid.ts";
import type { Forage, Population } from "../../world/live.ts";
import { mindOf } from "../../world/policy.ts";
import { isWalkingTo } from "../../world/steps.ts";
import { canReach, Trips } from "../../world/trips.ts";

export const foresight = defineProcessor({
  name: "foresight",
  needs: ["vitality", "intelligence"],
  after: ["wandering"],
  before: ["appetite"],
  when: ({ blueprints }) => Object.values(blueprints).some((each) => each.intelligence?.foresight),
  columns: { foreseesHunger: { type: Uint8Array, transient: true } },
  rule:
    "With foresight, survival mode starts when the energy, less the cost of the trip to the nearest " +
    "food in sight, is below lowEnergy, and that trip is worth making. It lasts until the trip is over.",
  run(forage, populations, { nearby }) {
    const { alive, foreseesHunger } = forage.agents;
    for (const population of populations) {
      const { blueprint, first, end } = population;
      foreseesHunger.fill(0, first, end);
      if (!blueprint.intelligence.foresight) continue;
      const mustSetOff = departures(forage, population, nearby.foodsOf(population));
      for (let row = first; row < end; row++) {
        if (alive[row] && (isUnderWay(forage, row) || mustSetOff(row))) foreseesHunger[row] = 1;
      }
    }
  },
});

/** One that set off above `safeEnergy` would otherwise recover on the way, and set off again. */
function isUnderWay(forage: Forage, row: number): boolean {
  const food = forage.agents.target[row];
  if (forage.agents.mode[row] !== SURVIVAL || food === NONE) return false;
  return isWalkingTo(forage, row, food) && !canReach(forage, row, food);
}

function departures(
  forage: Forage,
  population: Population<"intelligence">,
  stocked: PointGrid,
): (row: number) => boolean {
  const { energy, inventory, x, y } = forage.agents;
  const { senseRadius } = population.settings.intelligence;
  const { lowEnergy } = mindOf(forage, population);
  const trips = new Trips(forage, population);
  return (row) => {
    // The nearest food of all is that which it carries.
    if (inventory?.[row].length) return false;
    const food = stocked.nearest(x[row], y[row], senseRadius.at(row));
    if (food === NONE || canReach(forage, row, food)) return false;
    const cost = trips.costToFood(row, food);
    return energy[row] - cost < lowEnergy.at(row) && trips.isWorth(row, food, cost);
  };
}
