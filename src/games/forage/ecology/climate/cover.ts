import type { ForageConfig } from "../../config.ts";
import { NONE } from "../../ecs/column.ts";
import { defineProcessor } from "../../engine/processor.ts";
import type { PointGrid } from "../../world/grid.ts";
import type { Forage } from "../../world/live.ts";
import type { Nearby } from "../../world/nearby.ts";

export interface Shelters {
  grid: PointGrid;
  radius: number;
  restFactor: number;
}

/** Works out who is in a shelter. */
export const cover = defineProcessor({
  name: "cover",
  needs: ["vitality"],
  after: ["weather"],
  before: ["metabolism"],
  when: hasShelters,
  columns: {
    sheltered: { type: Uint8Array, transient: true },
    restFactor: { type: Float64Array, transient: true },
  },
  rule:
    "Within a shelter's radius an agent feels no cold, and its gain from rest is multiplied by " +
    "restFactor. Shelters do not add up: the best one counts.",
  run(forage, populations, { nearby }) {
    const { alive, x, y, sheltered, restFactor } = forage.agents;
    const kinds = sheltersIn(forage, nearby).sort((a, b) => b.restFactor - a.restFactor);
    for (const { first, end } of populations) {
      for (let row = first; row < end; row++) {
        if (!alive[row]) continue;
        const best = kinds.find(
          ({ grid, radius }) => grid.nearest(x[row], y[row], radius) !== NONE,
        );
        sheltered[row] = best ? 1 : 0;
        restFactor[row] = best?.restFactor ?? 1;
      }
    }
  },
});

export function hasShelters({ blueprints }: ForageConfig): boolean {
  return Object.values(blueprints).some(({ shelter }) => shelter);
}

/** One entry for each blueprint, since each has a radius of its own. */
export function sheltersIn({ config }: Forage, nearby: Nearby): Shelters[] {
  return Object.entries(config.blueprints).flatMap(([name, { shelter }]) =>
    shelter ? { ...shelter, grid: nearby.among("resources", name, (p) => p.name === name) } : [],
  );
}
