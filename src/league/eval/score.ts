// From matches to a score. docs/evaluation.md gives the method.
import type { MatchResult } from "../../replay/format.ts";
import { studentT, tidy } from "../statistics/intervals.ts";
import { sum } from "../statistics/pairs.ts";

/** What many matches between a game's built-in bots have shown. */
export interface Calibration {
  /** A typical margin, in the game's own points. */
  marginScale: number;
  /** Of the points from one pair of matches, for the least steady bot of the ladder. */
  pairVariance: number;
  /** Each bot's mean points against each bot of the ladder. */
  points: Record<string, Record<string, number>>;
}

/** 0 is the play of `random`, and 100 that of `champion`. `low` and `high` are a 95% interval. */
export interface Score {
  score: number;
  low: number;
  high: number;
  standardError: number;
  degreesOfFreedom: number;
}

/** One seed, with the player first in seat 0 and then in seat 1. */
export type Pair = MatchResult[];

/** A few pairs can look steady by luck, so the pinned variance counts as this many more. */
const PRIOR_PAIRS = 4;
/** A player who blunders now and then is less steady than any built-in bot. */
const UNSTEADINESS = 1.5;

/** From 0 to 1: half for the outcome, and half for the margin, with diminishing returns. */
function pointsOf({ winner, players }: MatchResult, seat: number, marginScale: number): number {
  const [own, rival] = [players[seat], players[1 - seat]];
  if (own.forfeit) return 0;
  const margin = own.score - rival.score;
  const outcome = winner === null ? 0 : winner === seat ? 1 : -1;
  return 0.5 + (outcome + margin / (Math.abs(margin) + marginScale)) / 4;
}

export function pointsOfPair(pair: Pair, marginScale: number): number {
  return mean(pair.map((result, seat) => pointsOf(result, seat, marginScale)));
}

/** `pairs` has, for each opponent, the mean points of each pair of matches against it. */
export function scoreOf(pairs: Record<string, number[]>, calibration: Calibration): Score {
  const groups = Object.values(pairs);
  const { zero, unit } = scaleOf(Object.keys(pairs), calibration);
  // Only the spread between seeds is chance. That between opponents is the same in every run.
  const squares =
    sum(groups.map(sumOfSquares)) + PRIOR_PAIRS * UNSTEADINESS * calibration.pairVariance;
  const freedom = sum(groups.map(({ length }) => length - 1)) + PRIOR_PAIRS;
  const weight = mean(groups.map(({ length }) => 1 / length)) / groups.length;
  const error = Math.sqrt((weight * squares) / freedom) / unit;
  return withInterval((mean(groups.map(mean)) - zero) / unit, error, freedom);
}

/** The games weigh the same, and their seeds are independent. */
export function overallOf(scores: readonly Score[]): Score {
  if (scores.length === 1) return scores[0];
  const variances = scores.map(({ standardError: error }) => error * error);
  const variance = sum(variances);
  // Welch and Satterthwaite's degrees of freedom.
  const spread = sum(variances.map((own, i) => (own * own) / scores[i].degreesOfFreedom));
  return withInterval(
    mean(scores.map(({ score }) => score)),
    Math.sqrt(variance) / scores.length,
    Math.round((variance * variance) / spread),
  );
}

/** The long-run score of a built-in bot against these opponents. */
export function ratingOf(bot: string, opponents: string[], calibration: Calibration): number {
  const { zero, unit } = scaleOf(opponents, calibration);
  return tidy((pinnedPoints(bot, opponents, calibration) - zero) / unit, 1);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function sumOfSquares(values: readonly number[]): number {
  const middle = mean(values);
  return sum(values.map((value) => (value - middle) * (value - middle)));
}

function scaleOf(opponents: string[], calibration: Calibration): { zero: number; unit: number } {
  const zero = pinnedPoints("random", opponents, calibration);
  return { zero, unit: (pinnedPoints("champion", opponents, calibration) - zero) / 100 };
}

function pinnedPoints(bot: string, opponents: string[], { points }: Calibration): number {
  return mean(opponents.map((opponent) => points[bot][opponent]));
}

function withInterval(score: number, error: number, degreesOfFreedom: number): Score {
  const reach = studentT(degreesOfFreedom) * error;
  const [low, high] = [tidy(score - reach, 2), tidy(score + reach, 2)];
  return { score: tidy(score, 2), low, high, standardError: tidy(error, 4), degreesOfFreedom };
}
