// From rows to ids and back.
import { NONE } from "../ecs/column.ts";
import { firstAtLeast } from "../ecs/table.ts";
import type { Agents, Forage, Population } from "./live.ts";

/** Some rows of a table, and the population of each. */
export interface Listing {
  rows: number[];
  populations: Population[];
}

export function agentsById({ agents, agentPopulations, plan }: Forage): Listing {
  const listing = inRowOrder(agentPopulations);
  if (!plan.hasBirths) return listing;
  const rows = listing.rows.sort((a, b) => agents.id[a] - agents.id[b]);
  return { rows, populations: rows.map((row) => listing.populations[row]) };
}

export function foodsById({ resourcePopulations }: Forage): Listing {
  return inRowOrder(resourcePopulations.filter(({ blueprint }) => blueprint.harvestable));
}

/** Undefined in a world that has none. */
export function sitesById({ resourcePopulations }: Forage): Listing | undefined {
  const sites = inRowOrder(resourcePopulations.filter(({ blueprint }) => !blueprint.harvestable));
  return sites.rows.length > 0 ? sites : undefined;
}

function inRowOrder(runs: readonly Population[]): Listing {
  const listing: Listing = { rows: [], populations: [] };
  for (const population of runs) {
    for (let row = population.first; row < population.end; row++) {
      listing.rows.push(row);
      listing.populations.push(population);
    }
  }
  return listing;
}

export function mapRows<Item>(
  { rows, populations }: Listing,
  itemAt: (row: number, population: Population) => Item,
): Item[] {
  return rows.map((row, i) => itemAt(row, populations[i]));
}

/** The row of the food with this id, or NONE. */
export function foodRow({ resources: { id: ids, blueprint }, foods }: Forage, id: number): number {
  const row = firstAtLeast(ids, id, 0, ids.length);
  return ids[row] === id && foods[blueprint[row]] ? row : NONE;
}

/** The id of the resource or the prey that an agent is after, or NONE. */
export function targetId({ agents, resources }: Forage, row: number): number {
  const food = agents.target[row];
  return food === NONE ? idAt(agents, agents.prey?.[row] ?? NONE) : resources.id[food];
}

export function idAt({ id }: Agents, row: number): number {
  return row === NONE ? NONE : id[row];
}

/** Several times quicker than `Array.from`, which goes through an iterator. */
export function listOf(column: ArrayLike<number>): number[] {
  const list: number[] = [];
  for (let i = 0; i < column.length; i++) list.push(column[i]);
  return list;
}
