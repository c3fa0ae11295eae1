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
      : { elo: null, error: null, testPairs: 0, against: [] }),
    steps,
    trials: steps * plan.budget.trials,
    tellingTrials,
    path: pathOf(search),
  };
}

function testOf(search: Search): Pick<TuneSummary, "elo" | "error" | "testPairs" | "against"> {
  const { direct, against } = search.finalTest();
  const halfPointsIn = (series: Series): number[] =>
    search
      .pairsOf(series)
      .map((pair) => sum(pair.map(({ result }) => halfPointsOf(result, series.players[0]))));
  const pairs = halfPointsIn(direct);
  const { elo, error } = estimateElo(
    [0, 1, 2, 3, 4].map((total) => pairs.filter((own) => own === total).length),
  );
  return {
    elo: pairs.length > 0 ? tidy(elo) : null,
    error: pairs.length > 0 ? tidy(error) : null,
    testPairs: pairs.length,
    against: against.flatMap(({ name, ...sides }) => {
      const [start, best] = [sides.start, sides.best].map(halfPointsIn);
      const played = Math.min(start.length, best.length);
      return played > 0 ? { name, pairs: played, start: shareOf(start), best: shareOf(best) } : [];
    }),
  };
}

function shareOf(halfPointsByPair: readonly number[]): Estimate {
  const shares = new Sample();
  for (const halfPoints of halfPointsByPair) shares.add(halfPoints / 4);
  return shares.rate();
}

function pathOf(search: Search): TuneSummary["path"] {
  const points = Math.min(search.steps, MOST_PATH_POINTS);
  return Array.from({ length: points + 1 }, (_, i) => {
    const step = Math.round((i * search.steps) / (points || 1));
    return { step, values: search.valuesAfter(step) };
  });
}
