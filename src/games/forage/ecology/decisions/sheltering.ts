import { NONE } from "../../ecs/column.ts";
import { defineProcessor } from "../../engine/processor.ts";
import type { Forage } from "../../world/live.ts";
import { walkTo } from "../../world/steps.ts";
import { squaredDistance, Trips } from "../../world/trips.ts";
import { hasShelters, sheltersIn, type Shelters } from "../climate/cover.ts";

export const sheltering = defineProcessor({
  name: "sheltering",
  needs: ["vitality", "intelligence"],
  after: ["decision"],
  when: hasShelters,
  rule:
    "A hungry agent with no food worth the trip walks to a shelter in sight, if that leaves it " +
    "reserveEnergy, and rests there.",
  run(forage, populations, { nearby }) {
    const { sheltered, undecided } = forage.agents;
    const kinds = sheltersIn(forage, nearby);
    for (const population of populations) {
      const { senseRadius } = population.settings.intelligence;
      const trips = new Trips(forage, population);
      for (let row = population.first; row < population.end; row++) {
        if (!undecided[row]) continue;
        if (!sheltered?.[row]) {
          const { site, radius } = nearestShelter(forage, row, kinds, senseRadius.at(row));
          if (site === NONE || !trips.canAfford(row, trips.cost(row, site, radius))) continue;
          walkTo(forage, row, site);
        }
        undecided[row] = 0;
      }
    }
  },
});

/** Of those in sight, the one whose cover begins nearest. */
function nearestShelter(
  { agents, resources }: Forage,
  row: number,
  kinds: readonly Shelters[],
  senseRadius: number,
): { site: number; radius: number } {
  let nearest = { site: NONE, radius: 0, gap: Infinity };
  for (const { grid, radius } of kinds) {
    const site = grid.nearest(agents.x[row], agents.y[row], senseRadius);
    if (site === NONE) continue;
    const gap = Math.sqrt(squaredDistance(agents, row, resources, site)) - radius;
    if (gap < nearest.gap) nearest = { site, radius, gap };
  }
  return nearest;
}
