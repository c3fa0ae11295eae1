import { seededRandom, type Random } from "../../core/determinism/random.ts";
import { Fit, type Results } from "./bradley-terry.ts";
import { tidy } from "./intervals.ts";
import { dot } from "./vectors.ts";

/** What two entrants did on the shared seeds. */
export interface Pairing {
  a: number;
  b: number;
  /** For each seed, a's half points from the pair (0 to 4), or `UNPLAYED`. */
  halfPoints: Int8Array;
}

/** In Elo, with the entrants' mean at 0, and its 95% interval. */
export interface Rating {
  rating: number;
  low: number;
  high: number;
}

export const UNPLAYED = -1;

export const BOOTSTRAP_STREAM = "bootstrap";

export const ELO_PER_STRENGTH = 400 / Math.LN10;
const RESAMPLES = 1000;
const TAIL = 0.025;
/** The rule of three: what n pairs never showed may still happen in three of every n. */
const UNSEEN_PAIRS = 3;

/** Hears how far a long piece of work has come. The work waits for it. */
export type OnStep = (done: number, total: number) => Promise<void> | void;

/**
 * Rates entrants by all their results at once. The bootstrap draws seeds, each with all its pairs,
 * because pairings share their seeds; nothing in it depends on who is listed first.
 */
export async function rate(
  entrants: number,
  pairings: readonly Pairing[],
  seed: number | Random,
  onStep?: OnStep,
): Promise<Rating[]> {
  const seeds = pairings[0]?.halfPoints.length ?? 0;
  const resultsOf = resampler(entrants, pairings, seeds);
  const results = resultsOf(new Float64Array(seeds).fill(1));
  const fit = new Fit(results);
  let refits = 0;
  async function refit(changed: Results): Promise<Float64Array> {
    await onStep?.(refits++, RESAMPLES + 2 * entrants);
    return eloOf(fit.refit(changed));
  }

  const random = typeof seed === "number" ? seededRandom(seed, BOOTSTRAP_STREAM) : seed;
  const resamples: Float64Array[] = [];
  while (resamples.length < RESAMPLES)
    resamples.push(await refit(resultsOf(drawSeeds(seeds, random))));
  const ratings: Rating[] = [];
  for (const [entrant, rating] of eloOf(fit.strengths).entries()) {
    const widened = (resample: Float64Array): number =>
      rating + (resample[entrant] - rating) * wideningFor(seeds);
    const spread = Float64Array.from(resamples, widened).sort();
    const tail = Math.floor(TAIL * RESAMPLES);
    // Resampling cannot show an upset that never happened, so alone it may claim certainty.
    const ifLost = (await refit(withUnseenPairs(results, entrant, 0)))[entrant];
    const ifWon = (await refit(withUnseenPairs(results, entrant, 1)))[entrant];
    ratings.push({
      rating: tidy(rating, 1),
      low: tidy(Math.min(rating, spread[tail], ifLost), 1),
      high: tidy(Math.max(rating, spread[RESAMPLES - 1 - tail], ifWon), 1),
    });
  }
  return ratings;
}

/** Resamples of few seeds lie too close together. This is near t × √(n / (n − 1)) / 1.96. */
function wideningFor(seeds: number): number {
  return 1 + 2 / Math.max(seeds, 1);
}

/** How often each seed comes up in a resample. */
function drawSeeds(seeds: number, random: Random): Float64Array {
  const times = new Float64Array(seeds);
  for (let i = 0; i < seeds; i++) times[Math.floor(random() * seeds)] += 1;
  return times;
}

/** Gives the results as they would be if each seed counted so many times, `seeds` times in all. */
function resampler(
  entrants: number,
  pairings: readonly Pairing[],
  seeds: number,
): (timesBySeed: Float64Array) => Results {
  const a = Int32Array.from(pairings, (pairing) => pairing.a);
  const b = Int32Array.from(pairings, (pairing) => pairing.b);
  const pointsBySeed = Array.from({ length: entrants }, () => new Float64Array(seeds));
  for (const [i, { halfPoints }] of pairings.entries()) {
    halfPoints.forEach((own, seed) => {
      if (own === UNPLAYED) return;
      pointsBySeed[a[i]][seed] += own / 2;
      pointsBySeed[b[i]][seed] += 2 - own / 2;
    });
  }
  const playedSeeds = ({ halfPoints }: Pairing): number[] =>
    [...halfPoints.keys()].filter((seed) => halfPoints[seed] !== UNPLAYED);
  const unfinished = pairings.flatMap((pairing, meeting) =>
    pairing.halfPoints.includes(UNPLAYED) ? { meeting, played: playedSeeds(pairing) } : [],
  );
  return (timesBySeed) => {
    const matches = new Float64Array(pairings.length).fill(2 * seeds);
    for (const { meeting, played } of unfinished)
      matches[meeting] = played.reduce((total, seed) => total + 2 * timesBySeed[seed], 0);
    const points = Float64Array.from(pointsBySeed, (own) => dot(own, timesBySeed));
    return { a, b, matches, points };
  };
}

/** Adds a few pairs with the given score for one entrant, shared among its opponents. */
function withUnseenPairs(results: Results, entrant: number, score: number): Results {
  const { a, b } = results;
  const [matches, points] = [results.matches.slice(), results.points.slice()];
  const own: number[] = [];
  for (let i = 0; i < a.length; i++) if (a[i] === entrant || b[i] === entrant) own.push(i);
  const extra = (2 * UNSEEN_PAIRS) / own.length;
  for (const i of own) {
    matches[i] += extra;
    points[entrant] += extra * score;
    points[a[i] === entrant ? b[i] : a[i]] += extra * (1 - score);
  }
  return { a, b, matches, points };
}

function eloOf(strengths: Float64Array): Float64Array {
  const mean = strengths.reduce((total, strength) => total + strength, 0) / strengths.length;
  return strengths.map((strength) => (strength - mean) * ELO_PER_STRENGTH);
}
