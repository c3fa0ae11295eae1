// The world as `step` holds it: two tables of typed arrays, and the runs of like rows in them.
import { InputError } from "../../../core/errors.ts";
import { CellGrid } from "./cells.ts";
import {
  AGENT_COMPONENTS,
  COMPONENTS,
  RESOURCE_COMPONENTS,
  type BlueprintWith,
  type ComponentName,
  type SettingsOf,
} from "../components/index.ts";
import { MOTIONS } from "../components/motion.ts";
import type { ForageConfig } from "../config.ts";
import type { Component } from "../ecs/component.ts";
import { columnOf, Layout, NONE, type Table } from "../ecs/table.ts";
import { MAX_ENTITIES, MAX_TERRITORY_CELLS } from "../limits.ts";
import type { ForageTally, ForageTribe } from "../state.ts";

export const CAUSES = [...MOTIONS, "rest", "harvest"] as const;
export type Cause = (typeof CAUSES)[number];

export const AGENT_LAYOUT = new Layout(AGENT_COMPONENTS);
export const RESOURCE_LAYOUT = new Layout(RESOURCE_COMPONENTS);
export type Agents = Table<typeof AGENT_COMPONENTS>;
export type Resources = Table<typeof RESOURCE_COMPONENTS>;

/** So many entities of one blueprint and tribe. */
export interface Batch {
  name: string;
  tribe: number;
  count: number;
}

/** Rows `first` up to `end` of a table. They share their settings, which a loop reads once. */
export interface Population<Needs extends ComponentName = never> {
  readonly name: string;
  readonly blueprint: BlueprintWith<Needs>;
  readonly tribe: number;
  /** In the ledger: the tribe's, or with no players the species'. */
  readonly account: number;
  readonly first: number;
  readonly end: number;
  /** Shared by the whole species. */
  readonly tally: ForageTally;
}

export interface Forage {
  turn: number;
  tick: number;
  readonly config: ForageConfig;
  readonly agents: Agents;
  readonly resources: Resources;
  readonly agentPopulations: readonly Population<"vitality">[];
  readonly resourcePopulations: readonly Population<"harvestable">[];
  /** What each blueprint's resources are like, by the `blueprint` column. */
  readonly foods: readonly SettingsOf<"harvestable">[];
  /** The blueprints of agents that the scenario or the world has, in the config's order. */
  readonly species: ReadonlyMap<string, ForageTally>;
  readonly tribes: ForageTribe[];
  readonly cellGrid: CellGrid;
  /** Each cell's owner. Empty with no players. */
  readonly cells: Int8Array;
}

/** A world with rows for these entities, each as its blueprint starts it, but with no id or place. */
export function allocate(config: ForageConfig, players: number, batches: readonly Batch[]): Forage {
  const cellGrid = new CellGrid(config);
  requireRoom(batches, players, cellGrid);
  const names = Object.keys(config.blueprints);
  const used = new Set([
    ...batches.map((b) => b.name),
    ...config.populations.map((p) => p.blueprint),
  ]);
  const speciesNames = names.filter((name) => used.has(name) && config.blueprints[name].vitality);
  const species = new Map(speciesNames.map((name) => [name, { harvests: 0, recoveries: 0 }]));

  function populationsWith<Needs extends ComponentName>(needs: Needs): Population<Needs>[] {
    let rows = 0;
    return batches
      .filter(({ name }) => config.blueprints[name][needs])
      .map(({ name, tribe, count }) => ({
        name,
        blueprint: config.blueprints[name] as BlueprintWith<Needs>,
        tribe,
        account: players > 0 ? tribe : speciesNames.indexOf(name),
        first: rows,
        end: (rows += count),
        tally: species.get(name) ?? { harvests: 0, recoveries: 0 },
      }));
  }

  const agentPopulations = populationsWith("vitality");
  const resourcePopulations = populationsWith("harvestable");
  const agents = AGENT_LAYOUT.allocate(agentPopulations.at(-1)?.end ?? 0);
  const resources = RESOURCE_LAYOUT.allocate(resourcePopulations.at(-1)?.end ?? 0);
  for (const population of agentPopulations) startRows(agents, population, names);
  for (const population of resourcePopulations) startRows(resources, population, names);
  return {
    turn: 0,
    tick: 0,
    config,
    agents,
    resources,
    agentPopulations,
    resourcePopulations,
    foods: names.map((name) => config.blueprints[name].harvestable as SettingsOf<"harvestable">),
    species,
    tribes: [],
    cellGrid,
    cells: new Int8Array(players > 0 ? cellGrid.count : 0).fill(NONE),
  };
}

function startRows(table: Agents | Resources, population: Population, names: string[]): void {
  const { name, blueprint, first, end } = population;
  table.blueprint.fill(names.indexOf(name), first, end);
  for (const [component, settings] of Object.entries<Record<string, unknown>>(blueprint)) {
    const { startsFrom = {} } = COMPONENTS[component as ComponentName] as Component;
    for (const [column, setting = ""] of Object.entries(startsFrom)) {
      if (column in table) columnOf(table, column).fill(settings[setting] as number, first, end);
    }
  }
}

/** These limits depend on the number of players, which the config's own check cannot know. */
function requireRoom(batches: readonly Batch[], players: number, cellGrid: CellGrid): void {
  const entities = batches.reduce((sum, { count }) => sum + count, 0);
  if (entities > MAX_ENTITIES) {
    throw new InputError(
      `With a copy of the agents for each tribe, populations add up to ${entities} entities. ` +
        `The limit is ${MAX_ENTITIES}.`,
    );
  }
  if (players > 0 && cellGrid.count > MAX_TERRITORY_CELLS) {
    throw new InputError(
      `match.cellSize divides the world into ${cellGrid.count} cells of territory. ` +
        `The limit is ${MAX_TERRITORY_CELLS}, so raise it or make the world smaller.`,
    );
  }
}

export function countAlive({ alive }: Agents, { first, end }: Population): number {
  let living = 0;
  for (let row = first; row < end; row++) living += alive[row];
  return living;
}
