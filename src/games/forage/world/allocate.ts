import type { Setup } from "../../../core/contract.ts";
import { mapValues } from "../../../core/data.ts";
import type { ForageBlueprint, SettingsOf } from "../components/index.ts";
import type { ForageConfig } from "../config.ts";
import { resourceComponent } from "../config/blueprint-checks.ts";
import { numberAt, traitsOf } from "../config/ranges.ts";
import { NONE } from "../ecs/column.ts";
import { numberLimits, type TableName } from "../ecs/component.ts";
import { PerAgent } from "../ecs/per-agent.ts";
import { newTable, numbersOf, rowsIn, type Run } from "../ecs/table.ts";
import type { ForageTally } from "../state.ts";
import { CellGrid } from "./cells.ts";
import {
  isShared,
  traitColumn,
  type Agents,
  type Forage,
  type Plan,
  type Population,
  type Resources,
} from "./live.ts";

/** So many entities of one blueprint and tribe. */
export interface Batch {
  name: string;
  tribe: number;
  count: number;
}

export interface Allocation {
  forage: Forage;
  /** For each batch, its rows in its table. One that is neither agents nor resources has none. */
  rows: Map<Batch, Run>;
}

/**
 * A world with rows for these entities, each as its blueprint starts it, but with no id or place.
 * The batches are in the order of their ids.
 */
export function allocate(
  plan: Plan,
  setup: Setup<ForageConfig>,
  batches: readonly Batch[],
): Allocation {
  const { config, players, threads } = setup;
  const { blueprints, populations } = config;
  const used = new Set([...batches.map((b) => b.name), ...populations.map((p) => p.blueprint)]);
  const names = Object.keys(blueprints).filter((n) => used.has(n) && blueprints[n].vitality);
  const counts = Object.fromEntries(plan.counted.map((name) => [name, 0]));
  const newTally = (): ForageTally => ({ harvests: 0, recoveries: 0, ...counts });
  const species = new Map(names.map((name) => [name, newTally()]));
  const rows = new Map<Batch, Run>();

  function populationsOf(groups: readonly Group[]): Population<"vitality">[] {
    let end = 0;
    return groups.map(({ name, tribe, members }) => {
      const first = end;
      for (const batch of members) rows.set(batch, { first: end, end: (end += batch.count) });
      const account = players > 0 ? tribe : names.indexOf(name);
      const tally = species.get(name) ?? newTally();
      const blank = { blueprint: {}, settings: {} } as Population<"vitality">;
      return { ...blank, name, tribe, account, first, end, tally };
    });
  }

  const living = batches.filter(({ name }) => blueprints[name].vitality);
  const fixed = batches.filter(({ name }) => resourceComponent(blueprints[name], plan.components));
  const groups = plan.hasBirths ? bySpeciesAndTribe(living, names, players) : living.map(alone);
  const agentPopulations = populationsOf(groups);
  const resourcePopulations = populationsOf(fixed.map(alone));
  const [agentRows, resourceRows] = [rowsIn(agentPopulations), rowsIn(resourcePopulations)];
  const cellGrid = new CellGrid(config);
  const forage: Forage = {
    turn: 0,
    tick: 0,
    scenario: config,
    config,
    plan,
    agents: newTable(plan.layouts.agents, agentRows, isShared(agentRows, threads)) as Agents,
    resources: newTable(plan.layouts.resources, resourceRows, threads !== undefined) as Resources,
    agentPopulations,
    resourcePopulations,
    foods: [],
    harvestRadii: new Float64Array(0),
    bestFood: { harvestRadius: 0, energyValue: 0 },
    species,
    globals: mapValues(plan.globals, (setting): unknown => setting.def.defaultValue),
    tribes: [],
    cellGrid,
    cells: new Int8Array(players > 0 ? cellGrid.count : 0).fill(NONE),
    threads,
  };
  putInForce(forage, config);
  for (const each of agentPopulations) startRows(forage, "agents", each, each);
  for (const each of resourcePopulations) startRows(forage, "resources", each, each);
  return { forage, rows };
}

/** The batches that make up one population. */
interface Group {
  name: string;
  tribe: number;
  members: readonly Batch[];
}

function alone(batch: Batch): Group {
  return { name: batch.name, tribe: batch.tribe, members: [batch] };
}

function bySpeciesAndTribe(batches: readonly Batch[], species: string[], players: number): Group[] {
  const tribes = players === 0 ? [NONE] : Array.from({ length: players }, (_, tribe) => tribe);
  return species.flatMap((name) =>
    tribes.map((tribe) => {
      const members = batches.filter((batch) => batch.name === name && batch.tribe === tribe);
      return { name, tribe, members };
    }),
  );
}

/** Gives every population its settings anew, as is needed when the config or the table is replaced. */
export function putInForce(forage: Forage, config: ForageConfig): void {
  const { blueprints } = config;
  const settings = new Map<string, Population["settings"]>();
  forage.config = config;
  forage.foods = Object.values(blueprints).map((b) => b.harvestable as SettingsOf<"harvestable">);
  forage.harvestRadii = Float64Array.from(forage.foods, (food) => food?.harvestRadius ?? 0);
  forage.bestFood = {
    harvestRadius: Math.max(...forage.harvestRadii),
    energyValue: Math.max(...forage.foods.map((food) => food?.energyValue ?? 0)),
  };
  for (const population of [...forage.agentPopulations, ...forage.resourcePopulations]) {
    const blueprint = blueprints[population.name];
    population.blueprint = blueprint;
    population.settings = settings.get(population.name) ?? perAgent(forage, blueprint);
    settings.set(population.name, population.settings);
  }
}

function perAgent({ agents, plan }: Forage, blueprint: ForageBlueprint): Population["settings"] {
  const traits = blueprint.vitality ? traitsOf(blueprint) : {};
  return mapValues(blueprint as Record<string, Record<string, unknown>>, (values, component) =>
    mapValues(values, (value, setting) => {
      const key = `${component}.${setting}`;
      if (typeof value !== "number") return value;
      if (!(key in traits)) return new PerAgent(value);
      const schema = plan.components.get(component)?.settings[setting];
      const inherited = numbersOf(agents, traitColumn(key)) as Float64Array;
      return new PerAgent(value, inherited, schema && numberLimits(schema)?.whole);
    }),
  );
}

/** Gives blank rows what their blueprint starts an entity with. */
export function startRows(
  forage: Forage,
  tableName: TableName,
  { name, blueprint }: Population,
  { first, end }: Run,
): void {
  const table = forage[tableName];
  table.blueprint.fill(Object.keys(forage.config.blueprints).indexOf(name), first, end);
  for (const { name: column, startsFrom } of forage.plan.layouts[tableName]) {
    if (!startsFrom || !(startsFrom.component in blueprint)) continue;
    const value = numberAt(blueprint, `${startsFrom.component}.${startsFrom.setting}`);
    numbersOf(table, column).fill(value, first, end);
  }
  if (tableName !== "agents") return;
  for (const key in traitsOf(blueprint))
    numbersOf(table, traitColumn(key)).fill(numberAt(blueprint, key), first, end);
}
