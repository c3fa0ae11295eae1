import { NONE } from "../ecs/table.ts";
import type { Forage } from "../world/live.ts";
import { leadingMind, underPolicy } from "../world/policy.ts";
import { listOf, mapRows } from "../world/snapshot.ts";
import type { ForagePolicy } from "../state.ts";

/** What the viewer draws: one list for each field, rounded to hundredths. */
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
    /** A resource's id, or −1 for none. */
    target: number[];
  };
  resources: { id: number[]; blueprint: number[]; x: number[]; y: number[]; amount: number[] };
  /** Row by row, "." for nobody or else the tribe's digit. Empty with no players. */
  cells: string;
  /** By tribe. Where its species differ, the first of them stands for all. */
  policies: Required<ForagePolicy>[];
}

/** Shown for a tribe in which nobody has intelligence. */
const MINDLESS = { lowEnergy: 0, safeEnergy: 0, trips: "worthwhile" } as const;

export function scene(forage: Forage): ForageScene {
  const { agents, resources, agentPopulations } = forage;
  return {
    tick: forage.tick,
    blueprints: Object.keys(forage.config.blueprints),
    agents: {
      id: listOf(agents.id),
      blueprint: listOf(agents.blueprint),
      tribe: mapRows(agentPopulations, (_, { tribe }) => tribe),
      x: hundredths(agents.x),
      y: hundredths(agents.y),
      energy: hundredths(agents.energy),
      alive: listOf(agents.alive),
      motion: listOf(agents.motion),
      mode: listOf(agents.mode),
      target: listOf(agents.target).map((row) => (row === NONE ? NONE : resources.id[row])),
    },
    resources: {
      id: listOf(resources.id),
      blueprint: listOf(resources.blueprint),
      x: hundredths(resources.x),
      y: hundredths(resources.y),
      amount: listOf(resources.amount),
    },
    cells: listOf(forage.cells)
      .map((owner) => (owner === NONE ? "." : owner))
      .join(""),
    policies: forage.tribes.map(({ policy }, tribe) =>
      underPolicy(leadingMind(forage, tribe) ?? MINDLESS, policy),
    ),
  };
}

function hundredths(column: Float64Array): number[] {
  const list: number[] = [];
  for (let i = 0; i < column.length; i++) list.push(Math.round(column[i] * 100) / 100);
  return list;
}
