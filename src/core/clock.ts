export const MAX_SUBSTEPS_PER_TURN = 100_000;
export const MAX_TURNS = 1_000_000;

const TOLERANCE = 1e-9;

/**
 * How many sub-steps make a turn, or null if no whole number does.
 * Truncating would be wrong: 0.3 / 0.1 is just under 3 in floating point.
 */
export function wholeSubsteps(turnSeconds: number, substepSeconds: number): number | null {
  const substeps = Math.round(turnSeconds / substepSeconds);
  const fits = Math.abs(substeps * substepSeconds - turnSeconds) <= TOLERANCE;
  return fits && substeps >= 1 ? substeps : null;
}
