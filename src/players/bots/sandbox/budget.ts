// A unit of compute is one of QuickJS's interrupt checks: 10,000 calls and branches.
import { DEFAULT_COMPUTE } from "../options.ts";

/** The default budget stands for about a second. */
export const UNITS_PER_MS = DEFAULT_COMPUTE / 1000;

/** Start-up has the budget of this many turns, as it has their time outside the sandbox. */
export const START_UP_TURNS = 10;

/** For work that the host does for a bot. */
export const CHARGES = { simulate: 0.25, smallCall: 0.002, perCharacter: 0.00002 };

const BACKSTOP = { leastMs: 10_000, times: 15 };

/** Built-ins such as `indexOf` work uncounted, so a clock stands far behind the count. */
export function backstopMs(compute: number): number {
  return Math.round(BACKSTOP.leastMs + (BACKSTOP.times * compute) / UNITS_PER_MS);
}
