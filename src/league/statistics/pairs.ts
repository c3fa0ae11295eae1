import { InputError } from "../../core/errors.ts";

/**
 * Pairs of matches, from worst to best for the tested bot: two losses, a loss and a draw, even,
 * a win and a draw, two wins.
 */
export type PairCounts = readonly number[];

export const PAIR_SCORES = [0, 0.25, 0.5, 0.75, 1] as const;

/** Keeps the sum of the counts finite. */
const LARGEST_COUNT = 1e300;

export function checkedCounts(counts: PairCounts): number[] {
  if (counts.length === PAIR_SCORES.length && counts.every((count) => count >= 0))
    return counts.map((count) => Math.min(count, LARGEST_COUNT));
  throw new InputError(
    "The counts must be five numbers from 0 up: the pairs with two losses, a loss and a draw, " +
      "an even score, a win and a draw, and two wins.",
  );
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The mean and the standard deviation of a pair's score, under weights that need not add to 1. */
export function momentsOf(weights: readonly number[]): { mean: number; deviation: number } {
  const total = sum(weights);
  const average = (of: (score: number) => number): number =>
    sum(PAIR_SCORES.map((score, i) => (weights[i] / total) * of(score)));
  const mean = average((score) => score);
  return { mean, deviation: Math.sqrt(average((score) => (score - mean) ** 2)) };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
