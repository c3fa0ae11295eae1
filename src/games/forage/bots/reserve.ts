import { sin, TAU } from "../../../core/determinism/math.ts";
import type { ForageContext } from "./tactics.ts";

/** An agent dies at 0. */
export const LEAST_RESERVE = 1;
const LOOK_AHEAD_TURNS = 12;
/** The autopilot spends a little on trips to food that others reach first. */
const COLD_MARGIN = 1.3;

/** The energy on which a resting agent of this species outlasts the cold to come, with no food. */
export function reserveFor(species: string, { state, config }: ForageContext): number {
  const { metabolism, rejuvenation } = config.blueprints[species];
  const { resting = 0, coldPerDegree = 0, comfortDegrees = 0 } = metabolism ?? {};
  const { mean = 0, amplitude = 0, periodTicks = 1 } = config.climate?.temperature ?? {};
  const { ticksPerTurn, maxTurns } = config.match;
  let burnt = 0;
  let most = 0;
  for (let turn = 0; turn < Math.min(maxTurns - state.turn, LOOK_AHEAD_TURNS); turn++) {
    const tick = state.tick + (turn + 0.5) * ticksPerTurn;
    const degrees = mean + amplitude * sin((TAU * tick) / periodTicks);
    const cold = coldPerDegree * Math.max(0, comfortDegrees - degrees);
    const regained = turn === 0 ? 0 : (rejuvenation?.restorePerTick ?? 0);
    burnt += ticksPerTurn * (resting + cold - regained);
    most = Math.max(most, burnt);
  }
  return LEAST_RESERVE + COLD_MARGIN * most;
}
