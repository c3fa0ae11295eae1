// A unit of compute is one of QuickJS's interrupt checks: 10,000 calls and branches.
import { DEFAULT_COMPUTE } from "../options.ts";

/** The default budget stands for about a second. */
export const UNITS_PER_MS = DEFAULT_COMPUTE / 1000;

/** Start-up has the budget of this many turns, as it has their time outside the sandbox. */
export const START_UP_TURNS = 10;

/** For work that the host does for a bot. */
export const CHARGES = { simulate: 0.25, smallCall: 0.002, perCharacter: 0.00002 };

/** The worker tells Ergon of the count each time that it has grown by this much. */
export const REPORT_EVERY_UNITS = 20;

/** Code that makes many objects takes a third as long for a unit, and a bare loop a hundredth. */
const WATCHDOG = { leastMs: 10_000, msPerUnit: 20 };

/** Built-ins such as `indexOf` work uncounted, so a clock follows far behind the count. */
export function watchdogMs(spentUnits: number): number {
  return Math.round(WATCHDOG.leastMs + WATCHDOG.msPerUnit * spentUnits);
}
