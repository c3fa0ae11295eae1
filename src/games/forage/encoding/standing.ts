import type { ForageConfig } from "../config.ts";
import { NONE } from "../ecs/column.ts";
import type { ForageState } from "../state.ts";
import { fullnessOf } from "./survey.ts";

export interface Standing {
  score: number;
  cells: number;
  alive: number;
  /** The energy of its agents, where a full one counts 1. */
  stores: number;
}

/** By tribe. */
export function standingsIn(state: ForageState, config: ForageConfig): Standing[] {
  const standings = state.tribes.map(({ score }) => ({ score, cells: 0, alive: 0, stores: 0 }));
  for (const owner of state.cells) if (owner !== NONE) standings[owner].cells++;
  for (const agent of state.agents) {
    if (!agent.alive || agent.tribe === null) continue;
    standings[agent.tribe].alive++;
    standings[agent.tribe].stores += fullnessOf(agent, config);
  }
  return standings;
}

/** The most that any other tribe has of something, or 0 for a tribe that plays alone. */
export function bestRival(
  standings: readonly Standing[],
  player: number,
  measure: (standing: Standing) => number,
): number {
  return Math.max(0, ...standings.filter((_, tribe) => tribe !== player).map(measure));
}

/** The points for holding the whole world through one turn. */
export function pointsPerTurn({ cells }: ForageState, { match }: ForageConfig): number {
  return cells.length * match.ticksPerTurn;
}
