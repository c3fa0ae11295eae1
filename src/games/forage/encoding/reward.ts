import type { Perspective, Transition } from "../../../core/encoding.ts";
import { ratio } from "../../../core/gauges.ts";
import type { ForageConfig } from "../config.ts";
import type { ForageState } from "../state.ts";
import { bestRival, pointsPerTurn, standingsIn, type Standing } from "./standing.ts";

/** The turns for which a tribe is expected to keep what it has. */
const HORIZON_TURNS = 10;
/** The cells that an agent, and a full store of energy, are expected to take. */
const CELLS = { agent: 5, store: 10 };

/** The outcome, plus the change in the expected lead. The whole world over the horizon counts 1. */
export function reward(
  { before, after, outcome }: Transition<ForageState>,
  { player, config }: Perspective<ForageConfig>,
): number {
  const change = expectedLead(after, player, config) - expectedLead(before, player, config);
  return outcome + ratio(change, HORIZON_TURNS * pointsPerTurn(after, config));
}

/** Points come long after the energy is spent, so this looks ahead. At the end it is the real lead. */
function expectedLead(state: ForageState, player: number, config: ForageConfig): number {
  const { maxTurns, ticksPerTurn, survivorPoints } = config.match;
  const ticksAhead = ticksPerTurn * Math.min(HORIZON_TURNS, maxTurns - state.turn);
  function expectedPoints({ score, cells, alive, stores }: Standing): number {
    if (ticksAhead <= 0) return score;
    const ground = cells + CELLS.agent * alive + CELLS.store * stores;
    return score + ground * ticksAhead + alive * survivorPoints;
  }
  const standings = standingsIn(state, config);
  return expectedPoints(standings[player]) - bestRival(standings, player, expectedPoints);
}
