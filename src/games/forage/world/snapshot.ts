import { copyOf, mapValues } from "../../../core/data.ts";
import type { StateHasher } from "../../../core/determinism/hash.ts";
import { MODES } from "../components/intelligence.ts";
import { MOTIONS } from "../components/motion.ts";
import { NONE, type ColumnSpec } from "../ecs/column.ts";
import type { TableName } from "../ecs/component.ts";
import { columnOf, numbersOf, rowsIn } from "../ecs/table.ts";
import type { ForageAgent, ForageResource, ForageSite, ForageState } from "../state.ts";
import { hasAll, traitColumn, type Forage, type Population } from "./live.ts";
import {
  agentsById,
  foodsById,
  idAt,
  listOf,
  mapRows,
  sitesById,
  targetId,
  type Listing,
} from "./rows.ts";

export function snapshot(forage: Forage): ForageState {
  const { turn, tick, tribes, cells, species, globals } = forage;
  const sites = sitesById(forage);
  return {
    turn,
    tick,
    agents: list(forage, "agents", agentsById(forage), agentAt),
    resources: list(forage, "resources", foodsById(forage), foodAt),
    ...(sites && { sites: list(forage, "resources", sites, siteAt) }),
    tribes: tribes.map(({ score, policy }) => ({ score, policy: { ...policy } })),
    cells: listOf(cells),
    tallies: Object.fromEntries([...species].map(([name, tally]) => [name, { ...tally }])),
    ...copyOf(globals),
  };
}

function list<Entity extends object>(
  forage: Forage,
  table: TableName,
  listing: Listing,
  entityAt: (forage: Forage, row: number, population: Population) => Entity,
): Entity[] {
  return mapRows(listing, (row, population) => {
    const entity = entityAt(forage, row, population);
    for (const { name, spec, needs } of forage.plan.extras[table]) {
      if (!hasAll(population, needs)) continue;
      const value = columnOf(forage[table], name)[row];
      (entity as Record<string, unknown>)[name] = shown(forage, spec, value);
    }
    return entity;
  });
}

function agentAt(forage: Forage, row: number, { name, tribe, blueprint }: Population): ForageAgent {
  const { agents } = forage;
  const agent: ForageAgent = {
    id: agents.id[row],
    blueprint: name,
    tribe: orNull(tribe),
    x: agents.x[row],
    y: agents.y[row],
    energy: agents.energy[row],
    alive: agents.alive[row] === 1,
    motion: MOTIONS[agents.motion[row]],
    mode: MODES[agents.mode[row]],
    target: orNull(targetId(forage, row)),
    nextHarvestTick: agents.nextHarvestTick[row],
    destinationX: agents.destinationX[row],
    destinationY: agents.destinationY[row],
    nextThinkTick: agents.nextThinkTick[row],
  };
  if (blueprint.heredity) {
    const { traits } = blueprint.heredity;
    agent.traits = mapValues(traits, (_, key) => numbersOf(agents, traitColumn(key))[row]);
  }
  return agent;
}

function foodAt({ resources }: Forage, row: number, { name }: Population): ForageResource {
  const { id, x, y, amount, growthTicks } = resources;
  return {
    id: id[row],
    blueprint: name,
    x: x[row],
    y: y[row],
    amount: amount[row],
    growthTicks: growthTicks[row],
  };
}

function siteAt(
  { resources: { id, x, y } }: Forage,
  row: number,
  { name }: Population,
): ForageSite {
  return { id: id[row], blueprint: name, x: x[row], y: y[row] };
}

function shown({ agents }: Forage, spec: ColumnSpec, value: unknown): unknown {
  if ("listOf" in spec) return copyOf(value);
  if (spec.holds === "flag") return value !== 0;
  if (spec.holds === "agent") return orNull(idAt(agents, value as number));
  return spec.holds === "id" ? orNull(value as number) : value;
}

function orNull(value: number): number | null {
  return value === NONE ? null : value;
}

export function hash(forage: Forage, hasher: StateHasher): void {
  const { turn, tick, tribes, cells, species, globals } = forage;
  const { agentPopulations, resourcePopulations } = forage;
  hasher.add([turn, tick, tribes, cells, Object.fromEntries(species)]);
  hasher.add(runsOf(agentPopulations)).add(runsOf(resourcePopulations));
  hashTable(forage, "agents", rowsIn(agentPopulations), hasher);
  hashTable(forage, "resources", rowsIn(resourcePopulations), hasher);
  if (Object.keys(globals).length > 0) hasher.add(globals);
}

function hashTable(forage: Forage, table: TableName, rows: number, hasher: StateHasher): void {
  for (const { name, spec } of forage.plan.layouts[table]) {
    if (spec.transient) continue;
    const column = columnOf(forage[table], name);
    hasher.add(Array.isArray(column) ? column.slice(0, rows) : column.subarray(0, rows));
  }
}

/** Where the blueprint or tribe changes. A restore joins like neighbours, and this does too. */
function runsOf(populations: readonly Population[]): unknown[] {
  return populations
    .filter(({ first, end }) => end > first)
    .filter(({ name, tribe }, i, all) => name !== all[i - 1]?.name || tribe !== all[i - 1].tribe)
    .map(({ name, tribe, first }) => [name, tribe, first]);
}
