import type { Random } from "../../../core/determinism/random.ts";
import type { NumberColumn } from "../ecs/column.ts";
import type { TableName } from "../ecs/component.ts";
import { PointGrid, type Rank } from "./grid.ts";
import type { Forage, Population } from "./live.ts";
import type { Demand } from "./sorted-points.ts";

/** Finds entities by their places. Each processor gets its grids anew, as it first asks for them. */
export class Nearby {
  private readonly grids: PointGrid[] = [];
  private readonly filled = new Map<string, PointGrid>();

  constructor(private readonly forage: Forage) {}

  /** The foods that an agent of this population takes, and that have any units. */
  foodsOf({ blueprint }: Population, demand?: Demand): PointGrid {
    const eats = blueprint.intelligence?.eats;
    const isFood = ({ name, blueprint: { harvestable } }: Population): boolean =>
      harvestable !== undefined && (eats?.includes(name) ?? true);
    const key = eats ? JSON.stringify(eats) : "foods";
    return this.among("resources", key, isFood, this.forage.resources.amount, demand);
  }

  /**
   * The entities of the populations that pass a test, for which `key` stands. With `present`, only
   * those for which that column is above 0.
   */
  among(
    table: TableName,
    key: string,
    test: (population: Population) => boolean,
    present?: NumberColumn,
    demand?: Demand,
  ): PointGrid {
    const { forage, grids, filled } = this;
    const known = filled.get(table + key);
    if (known) return known;
    const grid = (grids[filled.size] ??= new PointGrid(forage.threads !== undefined));
    const populations = table === "agents" ? forage.agentPopulations : forage.resourcePopulations;
    grid.fill(forage[table].x, forage[table].y, populations.filter(test), present, demand);
    filled.set(table + key, grid);
    return grid;
  }

  forget(): void {
    if (this.filled.size > 0) this.filled.clear();
  }
}

/** Lets the seed choose among agents that are equally near. A seeker never finds itself. */
export function byLot(random: Random): Rank {
  const salt = Math.floor(random() * 0x1_0000_0000);
  return (row, seeker) => (row === seeker ? -1 : scramble(scramble(salt ^ seeker) ^ row) >>> 1);
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
