import { DOUBT, Z_95 } from "./intervals.ts";
import { checkedCounts, clamp, momentsOf, sum, type PairCounts } from "./pairs.ts";

export interface EloEstimate {
  elo: number;
  /** Half the width of the 95% interval. */
  error: number;
}

const SMALLEST_EDGE = 1e-15;

/** The Elo difference that some pairs of matches show. Both figures are always finite. */
export function estimateElo(pairCounts: PairCounts): EloEstimate {
  const counts = checkedCounts(pairCounts);
  const pairs = sum(counts);
  const plain = scoreInterval(counts);
  if (plain.low > 0 && plain.high < 1 && plain.low < plain.high)
    return { elo: eloOf(plain.mean), error: (eloOf(plain.high) - eloOf(plain.low)) / 2 };

  // A clean sweep has no finite Elo, so it is rated halfway to a sweep with one draw in it.
  const edge = Math.max(1 / 8 / Math.max(pairs, 1), SMALLEST_EDGE);
  const boundedElo = (score: number): number => eloOf(clamp(score, edge, 1 - edge));
  const { low, high } = scoreInterval(counts.with(0, counts[0] + DOUBT).with(4, counts[4] + DOUBT));
  return {
    elo: pairs > 0 ? boundedElo(plain.mean) : 0,
    error: (boundedElo(high) - boundedElo(low)) / 2,
  };
}

function scoreInterval(counts: PairCounts): { mean: number; low: number; high: number } {
  const { mean, deviation } = momentsOf(counts);
  const margin = (Z_95 * deviation) / Math.sqrt(sum(counts));
  return { mean, low: mean - margin, high: mean + margin };
}

function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}
