import { rounded } from "../../../core/data.ts";
import { traitsOf } from "../config/ranges.ts";
import { seasonAt } from "../ecology/climate/seasons.ts";
import { NONE, type ListColumn, type NumberColumn } from "../ecs/column.ts";
import type { TableName } from "../ecs/component.ts";
import { columnOf, numbersOf, rowsIn } from "../ecs/table.ts";
import type { ForagePolicy } from "../state.ts";
import { traitColumn, type Forage } from "../world/live.ts";
import { leadingMind, underPolicy } from "../world/policy.ts";
import {
  agentsById,
  foodsById,
  listOf,
  mapRows,
  sitesById,
  targetId,
  type Listing,
} from "../world/rows.ts";

/** What the viewer draws: one list for each field, in the order of the ids, rounded to hundredths. */
export interface ForageScene {
  tick: number;
  blueprints: string[];
  agents: {
    id: number[];
    /** An index into `blueprints`. */
    blueprint: number[];
    /** −1 for none. */
    tribe: number[];
    x: number[];
    y: number[];
    energy: number[];
    /** 0 or 1. */
    alive: number[];
    /** 0 idling, 1 walking, 2 running, 3 resting. */
    motion: number[];
    /** 0 normal, 1 survival. */
    mode: number[];
    /** The id of a resource or a prey, or −1 for none. */
    target: number[];
    // The rest are there only in a scenario that has them.
    /** 0 or 1. */
    fleeing?: number[];
    fat?: number[];
    age?: number[];
    /** An id, or −1 for none. */
    parent?: number[];
    generation?: number[];
    /** The energy left in each unit. */
    stomach?: number[][];
    inventory?: [food: string, energy: number][][];
    /** By key, to thousandths. Null is an agent in which it is not heritable. */
    traits?: Record<string, (number | null)[]>;
  };
  resources: { id: number[]; blueprint: number[]; x: number[]; y: number[]; amount: number[] };
  /** Shelters, and whatever else stands still and is no food. */
  sites?: { id: number[]; blueprint: number[]; x: number[]; y: number[] };
  /** Row by row, "." for nobody or else the tribe's digit. Empty with no players. */
  cells: string;
  /** By tribe. Where its species differ, the first of them stands for all. */
  policies: Required<ForagePolicy>[];
  temperature?: number;
  /** How far through the year it is: 0.25 is the warmest, and 0.75 the coldest. */
  season?: number;
  weather?: string;
}

/** Shown for a tribe in which nobody has intelligence. */
const MINDLESS = { lowEnergy: 0, safeEnergy: 0, trips: "worthwhile" } as const;

export function scene(forage: Forage): ForageScene {
  const { tick, config, globals } = forage;
  const { temperature, weather } = globals;
  const foods = foodsById(forage);
  const sites = sitesById(forage);
  return {
    tick,
    blueprints: Object.keys(config.blueprints),
    agents: agentsOf(forage),
    resources: { ...placesOf(forage, foods), amount: picked(forage.resources.amount, foods) },
    ...(sites && { sites: placesOf(forage, sites) }),
    cells: listOf(forage.cells)
      .map((owner) => (owner === NONE ? "." : owner))
      .join(""),
    policies: forage.tribes.map(({ policy }, tribe) =>
      underPolicy(leadingMind(forage, tribe) ?? MINDLESS, policy),
    ),
    ...(temperature !== undefined && rounded({ temperature, season: seasonAt(config, tick) })),
    ...(weather !== undefined && { weather }),
  };
}

function agentsOf(forage: Forage): ForageScene["agents"] {
  const { agents, plan } = forage;
  const listing = agentsById(forage);
  const traits = plan.traits.map((key): [string, (number | null)[]] => {
    const values = numbersOf(agents, traitColumn(key));
    const shown = mapRows(listing, (row, { blueprint }) =>
      key in traitsOf(blueprint) ? rounded(values[row]) : null,
    );
    return [key, shown];
  });
  return {
    id: picked(agents.id, listing),
    blueprint: picked(agents.blueprint, listing),
    tribe: listing.populations.map(({ tribe }) => tribe),
    x: picked(agents.x, listing),
    y: picked(agents.y, listing),
    energy: picked(agents.energy, listing),
    alive: picked(agents.alive, listing),
    motion: picked(agents.motion, listing),
    mode: picked(agents.mode, listing),
    target: listing.rows.map((row) => targetId(forage, row)),
    ...extrasOf(forage, "agents", listing),
    ...(traits.length > 0 && { traits: Object.fromEntries(traits) }),
  };
}

function placesOf(forage: Forage, listing: Listing): NonNullable<ForageScene["sites"]> {
  const { id, blueprint, x, y } = forage.resources;
  return {
    id: picked(id, listing),
    blueprint: picked(blueprint, listing),
    x: picked(x, listing),
    y: picked(y, listing),
    ...extrasOf(forage, "resources", listing),
  };
}

/** The columns that ask to be in the scene. */
function extrasOf(forage: Forage, table: TableName, listing: Listing): object {
  const shown = forage.plan.extras[table].filter(
    ({ spec }) => "inScene" in spec && spec.inScene !== false,
  );
  return Object.fromEntries(
    shown.map(({ name, spec }): [string, unknown] => {
      const column = columnOf(forage[table], name);
      if (!("listOf" in spec)) return [name, picked(column as NumberColumn, listing)];
      const lists = listing.rows.map((row) => (column as ListColumn)[row]);
      return [name, rounded(lists.map((list) => list.map((item) => spec.inScene?.(item))))];
    }),
  );
}

function picked(column: NumberColumn, { rows }: Listing): number[] {
  if (!(column instanceof Float64Array)) return rows.map((row) => column[row]);
  return rows.map((row) => Math.round(column[row] * 100) / 100);
}

export function frameBytes({ agentPopulations, resourcePopulations }: Forage): number {
  return 36 * rowsIn(agentPopulations) + 22 * rowsIn(resourcePopulations);
}
