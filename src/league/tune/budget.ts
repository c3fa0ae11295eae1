// How a tuning's matches are shared between its search and its final test.

/** Both sides of a trial play a pair against the same opponent. */
const TRIAL_MATCHES = 4;
/** The best values and the starting ones play a pair against each other, and each against an opponent. */
const TEST_ROUND_MATCHES = 6;
const TEST_SHARE = 0.25;

export const FEWEST_MATCHES = TRIAL_MATCHES + TEST_ROUND_MATCHES;

export interface Budget {
  steps: number;
  /** In each step. */
  trials: number;
  testRounds: number;
}

export function budgetOf(matches: number, wantedTrials: number): Budget {
  const forSearch = matches - Math.max(TEST_ROUND_MATCHES, TEST_SHARE * matches);
  const allTrials = Math.floor(forSearch / TRIAL_MATCHES);
  const trials = Math.min(wantedTrials, allTrials);
  const steps = Math.floor(allTrials / trials);
  const testRounds = Math.floor((matches - steps * trials * TRIAL_MATCHES) / TEST_ROUND_MATCHES);
  return { steps, trials, testRounds };
}

export function matchesIn({ steps, trials, testRounds }: Budget): number {
  return steps * trials * TRIAL_MATCHES + testRounds * TEST_ROUND_MATCHES;
}
