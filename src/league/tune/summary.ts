import type { PlanOf, Series } from "../plan.ts";
import type { Records } from "../reporter.ts";
import { estimateElo } from "../statistics/elo.ts";
import { Sample, tidy, type Estimate } from "../statistics/intervals.ts";
import { sum } from "../statistics/pairs.ts";
import type { OnStep } from "../statistics/ratings.ts";
import { halfPointsOf, MatchLog, type Summary } from "../summary.ts";
import { matchesIn } from "./budget.ts";
import type { Range } from "./ranges.ts";
import { Search, type Values } from "./search.ts";

const MOST_PATH_POINTS = 200;

export interface TuneSummary extends Summary {
  ranges: Range[];
  start: Values;
  /** As far as the search has come. */
  best: Values;
  /** Of the best values against the starting ones, in the final test; null until it has begun. */
  elo: number | null;
  /** Half the width of the Elo's 95% interval. */
  error: number | null;
  testPairs: number;
  /** How much more of the opponents' points the best values took than the starting ones, from −1 to 1. */
  gain: Estimate | null;
  /** The share of the points that each set of values took from each opponent, in the final test. */
  against: { name: string; pairs: number; start: Estimate; best: Estimate }[];
  steps: number;
  trials: number;
  /** Trials in which the two sides fared differently. */
  tellingTrials: number;
  /** The values along the search. A long one gives only some of its steps. */
  path: { step: number; values: Values }[];
}

export async function tuningOf(
  { game, plan, store }: Records<PlanOf<"tune">>,
  onStep: OnStep,
): Promise<TuneSummary> {
  const [search, log] = [new Search(plan, store), new MatchLog()];
  for (const stage of search.stages()) {
    for (const series of stage)
      for (const match of search.pairsOf(series).flat()) log.add(match, series);
    await onStep(search.steps, plan.budget.steps);
  }
  const { start, steps, tellingTrials } = search;
  return {
    ...log.summary(game, plan, log.matches === matchesIn(plan.budget)),
    ranges: plan.ranges,
    start,
    best: search.best(),
    ...(steps === plan.budget.steps
      ? testOf(search)
      : { elo: null, error: null, testPairs: 0, gain: null, against: [] }),
    steps,
    trials: steps * plan.budget.trials,
    tellingTrials,
    path: pathOf(search),
  };
}

function testOf(
  search: Search,
): Pick<TuneSummary, "elo" | "error" | "testPairs" | "gain" | "against"> {
  const { direct, against } = search.finalTest();
  const halfPointsIn = (series: Series): Map<number, number> =>
    new Map(
      search
        .pairsOf(series)
        .map((pair) => [
          pair[0].round,
          sum(pair.map(({ result }) => halfPointsOf(result, series.players[0]))),
        ]),
    );
  const pairs = [...halfPointsIn(direct).values()];
  const { elo, error } = estimateElo(
    [0, 1, 2, 3, 4].map((total) => pairs.filter((own) => own === total).length),
  );
  const meetings = against
    .map(({ name, ...sides }) => {
      const [start, best] = [sides.start, sides.best].map(halfPointsIn);
      const rounds = [...start].flatMap(([round, own]) => {
        const other = best.get(round);
        return other === undefined ? [] : { start: own / 4, best: other / 4 };
      });
      return { name, rounds };
    })
    .filter(({ rounds }) => rounds.length > 0);
  return {
    elo: pairs.length > 0 ? tidy(elo) : null,
    error: pairs.length > 0 ? tidy(error) : null,
    testPairs: pairs.length,
    gain: meetings.length > 0 ? gainOf(meetings.flatMap(({ rounds }) => rounds)) : null,
    against: meetings.map(({ name, rounds }) => ({
      name,
      pairs: rounds.length,
      start: rateOf(rounds.map(({ start }) => start)),
      best: rateOf(rounds.map(({ best }) => best)),
    })),
  };
}

/** Seed by seed, since both sets of values played the same ones. */
function gainOf(rounds: readonly { start: number; best: number }[]): Estimate {
  const { mean, low, high } = rateOf(rounds.map(({ start, best }) => (1 + best - start) / 2));
  const asGain = (share: number): number => tidy(2 * share - 1);
  return { mean: asGain(mean), low: asGain(low ?? 0), high: asGain(high ?? 1) };
}

function rateOf(shares: readonly number[]): Estimate {
  const sample = new Sample();
  for (const share of shares) sample.add(share);
  return sample.rate();
}

function pathOf(search: Search): TuneSummary["path"] {
  const points = Math.min(search.steps, MOST_PATH_POINTS);
  return Array.from({ length: points + 1 }, (_, i) => {
    const step = Math.round((i * search.steps) / (points || 1));
    return { step, values: search.valuesAfter(step) };
  });
}
