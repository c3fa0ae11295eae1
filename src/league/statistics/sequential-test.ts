// The generalised sequential probability ratio test over pairs, as Fishtest and fastchess use it.
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { checkedCounts, clamp, momentsOf, PAIR_SCORES, sum, type PairCounts } from "./pairs.ts";

export const ELO_MODELS = ["normalized", "logistic"] as const;

export interface Hypotheses {
  /** The gain that counts as "not better". */
  elo0: number;
  /** The gain that counts as "better". */
  elo1: number;
  /** `normalized`, the default, measures a gain against the spread of the results. */
  model?: (typeof ELO_MODELS)[number];
}

export interface SequentialTest extends Required<Hypotheses> {
  /** The chance of "better" when the gain is `elo0`. */
  alpha: number;
  /** The chance of "not better" when the gain is `elo1`. */
  beta: number;
}

export type TestVerdict = "better" | "not-better" | "inconclusive";

export const DEFAULT_TEST: SequentialTest = {
  elo0: 0,
  elo1: 50,
  model: "normalized",
  alpha: 0.05,
  beta: 0.05,
};

const EMPTY_COUNT = 0.001;
const MOST_REFITS = 10;
const SETTLED = 1e-9;
const HALVINGS = 64;
/** Beyond this a win is certain to the last digits that the fit can resolve. */
const LARGEST_ELO = 4000;

/** How much likelier these pairs are under `elo1` than under `elo0`, as a natural logarithm. */
export function logLikelihoodRatio(pairCounts: PairCounts, hypotheses: Hypotheses): number {
  const { elo0, elo1, model = "normalized" } = { ...hypotheses };
  if (!ELO_MODELS.includes(model))
    throw new InputError(`The model must be ${ELO_MODELS.join(" or ")}, not ${quote(model)}.`);
  if ([elo0, elo1].some((elo) => typeof elo !== "number" || Number.isNaN(elo)))
    throw new InputError("elo0 and elo1 must both be numbers.");
  const counts = checkedCounts(pairCounts).map((count) => count || EMPTY_COUNT);
  const pairs = sum(counts);
  const seen = counts.map((count) => count / pairs);
  const fit = model === "logistic" ? likeliestByScore : likeliestByEffect;
  const [q0, q1] = [elo0, elo1].map((elo) => fit(seen, clamp(elo, -LARGEST_ELO, LARGEST_ELO)));
  return sum(counts.map((count, i) => count * (Math.log(q1[i]) - Math.log(q0[i]))));
}

/** The ratios at which the test stops. */
export function boundsOf({ alpha, beta }: SequentialTest): { lower: number; upper: number } {
  return { lower: Math.log(beta / (1 - alpha)), upper: Math.log((1 - beta) / alpha) };
}

export function verdictAt(llr: number, test: SequentialTest): TestVerdict {
  const { lower, upper } = boundsOf(test);
  if (llr >= upper) return "better";
  return llr <= lower ? "not-better" : "inconclusive";
}

function likeliestByScore(seen: number[], elo: number): number[] {
  const expected = 1 / (1 + 10 ** (-elo / 400));
  return tilt(
    seen,
    PAIR_SCORES.map((score) => score - expected),
  );
}

/** The likeliest distribution whose mean lies `effect` deviations above an even score. */
function likeliestByEffect(seen: number[], elo: number): number[] {
  const effect = (Math.SQRT2 * elo * Math.LN10) / 800;
  const gapsUnder = (weights: number[]): number[] => {
    const { mean, deviation } = momentsOf(weights);
    return PAIR_SCORES.map(
      (score) => score - 0.5 - (effect * (deviation + (score - mean) ** 2 / deviation)) / 2,
    );
  };
  const uniform = PAIR_SCORES.map(() => 1 / PAIR_SCORES.length);
  // No tilt leads from a uniform start to a very large effect.
  let fitted = straddlesZero(gapsUnder(uniform)) ? uniform : leaningTo(effect);
  for (let refit = 0; refit < MOST_REFITS; refit++) {
    const [before, gaps] = [fitted, gapsUnder(fitted)];
    if (!straddlesZero(gaps)) break;
    fitted = tilt(seen, gaps);
    if (fitted.every((share, i) => Math.abs(share - before[i]) < SETTLED)) break;
  }
  return fitted;
}

/** A distribution with the given effect: uniform, but for extra weight at one end. */
function leaningTo(effect: number): number[] {
  const leaning = (extra: number): number[] =>
    PAIR_SCORES.map((score) => (1 - extra) / PAIR_SCORES.length + (score === 1 ? extra : 0));
  const weights = leaning(
    bisect(0, 1, (extra) => {
      const { mean, deviation } = momentsOf(leaning(extra));
      return Math.abs(effect) * deviation - (mean - 0.5);
    }),
  );
  return effect > 0 ? weights : weights.reverse();
}

function straddlesZero(gaps: number[]): boolean {
  return Math.min(...gaps) < 0 && Math.max(...gaps) > 0;
}

/** The distribution nearest to `seen` under which `gaps` average 0. */
function tilt(seen: number[], gaps: number[]): number[] {
  const shareAt = (x: number, i: number): number =>
    Math.max(seen[i] / Math.max(1 + x * gaps[i], Number.EPSILON), Number.MIN_VALUE);
  const root = bisect(-1 / Math.max(...gaps), -1 / Math.min(...gaps), (x) => {
    let mean = 0;
    for (let i = 0; i < gaps.length; i++) mean += gaps[i] * shareAt(x, i);
    return mean;
  });
  // The outcome nearest its pole has the least exact share, so it takes what the others leave.
  const shares = gaps.map((_, i) => shareAt(root, i));
  const steepest = gaps.indexOf(root < 0 ? Math.max(...gaps) : Math.min(...gaps));
  const left = 1 - sum(shares.with(steepest, 0));
  return shares.with(steepest, Math.max(left, seen[steepest], Number.MIN_VALUE));
}

/** Where a falling function crosses 0. */
function bisect(from: number, to: number, falling: (x: number) => number): number {
  let [low, high] = [from, to];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (low + high) / 2;
    if (falling(middle) > 0) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
