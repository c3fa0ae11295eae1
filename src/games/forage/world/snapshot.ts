import type { StateHasher } from "../../../core/determinism/hash.ts";
import { MODES } from "../components/intelligence.ts";
import { MOTIONS } from "../components/motion.ts";
import { columnOf, NONE } from "../ecs/table.ts";
import { AGENT_LAYOUT, RESOURCE_LAYOUT, type Forage, type Population } from "./live.ts";
import {
  AGENT_EXTRAS,
  RESOURCE_EXTRAS,
  type ForageAgent,
  type ForageResource,
  type ForageState,
} from "../state.ts";

export function snapshot(forage: Forage): ForageState {
  const { turn, tick, tribes, cells, species } = forage;
  return {
    turn,
    tick,
    agents: withExtras(listAgents(forage), forage.agents, AGENT_EXTRAS),
    resources: withExtras(listResources(forage), forage.resources, RESOURCE_EXTRAS),
    tribes: tribes.map(({ score, policy }) => ({ score, policy: { ...policy } })),
    cells: listOf(cells),
    tallies: Object.fromEntries([...species].map(([name, tally]) => [name, { ...tally }])),
  };
}

function listAgents({ agents, agentPopulations, resources }: Forage): ForageAgent[] {
  return mapRows(agentPopulations, (row, { name, tribe }) => ({
    id: agents.id[row],
    blueprint: name,
    tribe: tribe === NONE ? null : tribe,
    x: agents.x[row],
    y: agents.y[row],
    energy: agents.energy[row],
    alive: agents.alive[row] === 1,
    motion: MOTIONS[agents.motion[row]],
    mode: MODES[agents.mode[row]],
    target: agents.target[row] === NONE ? null : resources.id[agents.target[row]],
    nextHarvestTick: agents.nextHarvestTick[row],
    destinationX: agents.destinationX[row],
    destinationY: agents.destinationY[row],
  }));
}

function listResources({ resources, resourcePopulations }: Forage): ForageResource[] {
  const { id, x, y, amount } = resources;
  return mapRows(resourcePopulations, (row, { name }) => {
    return { id: id[row], blueprint: name, x: x[row], y: y[row], amount: amount[row] };
  });
}

function withExtras<Row extends object>(rows: Row[], table: object, names: string[]): Row[] {
  for (const name of names) {
    const column = columnOf(table, name);
    rows.forEach((row, index) => ((row as Record<string, number>)[name] = column[index]));
  }
  return rows;
}

/** One item for each row of a table. */
export function mapRows<Item>(
  populations: readonly Population[],
  itemAt: (row: number, population: Population) => Item,
): Item[] {
  const items: Item[] = [];
  for (const population of populations) {
    for (let row = population.first; row < population.end; row++) {
      items.push(itemAt(row, population));
    }
  }
  return items;
}

/** Several times quicker than `Array.from`, which goes through an iterator. */
export function listOf(column: ArrayLike<number>): number[] {
  const list: number[] = [];
  for (let i = 0; i < column.length; i++) list.push(column[i]);
  return list;
}

export function hash(forage: Forage, hasher: StateHasher): void {
  const { turn, tick, tribes, cells, species, agents, resources } = forage;
  hasher.add([turn, tick, tribes, cells, Object.fromEntries(species)]);
  hasher.add(runsOf(forage.agentPopulations)).add(runsOf(forage.resourcePopulations));
  for (const name of AGENT_LAYOUT.lasting) hasher.add(columnOf(agents, name));
  for (const name of RESOURCE_LAYOUT.lasting) hasher.add(columnOf(resources, name));
}

/** Where the blueprint or tribe changes. A restore joins like neighbours, and this does too. */
function runsOf(populations: readonly Population[]): unknown[] {
  return populations
    .filter(({ first, end }) => end > first)
    .filter(({ name, tribe }, i, all) => name !== all[i - 1]?.name || tribe !== all[i - 1].tribe)
    .map(({ name, tribe, first }) => [name, tribe, first]);
}
