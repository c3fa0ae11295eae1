import { seededRandom, type Random } from "../../core/determinism/random.ts";
import { Fit } from "./bradley-terry.ts";
import { tidy } from "./intervals.ts";
import { drawSeeds, resampler, UNPLAYED, upsetter, type Pairing } from "./resampling.ts";

/** In Elo, with the entrants' mean at 0, and its 95% interval. */
export interface Rating {
  rating: number;
  low: number;
  high: number;
}

export { UNPLAYED, type Pairing };

export const BOOTSTRAP_STREAM = "bootstrap";

export const ELO_PER_STRENGTH = 400 / Math.LN10;
const RESAMPLES = 1000;
const TAIL = 0.025;
/** With so few, most resamples are the same as an earlier one. */
const FEW_SEEDS = 6;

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
  const step = async (): Promise<void> => onStep?.(refits++, RESAMPLES + 2 * entrants);

  const random = typeof seed === "number" ? seededRandom(seed, BOOTSTRAP_STREAM) : seed;
  const resamples: Float64Array[] = [];
  const known = new Map<string | number, Float64Array>();
  while (resamples.length < RESAMPLES) {
    await step();
    const timesBySeed = drawSeeds(seeds, random);
    const key = seeds <= FEW_SEEDS ? timesBySeed.join() : resamples.length;
    const resample = known.get(key) ?? eloOf(fit.refit(resultsOf(timesBySeed)));
    known.set(key, resample);
    resamples.push(resample);
  }

  const withUnseenPairs = upsetter(results, pairings);
  async function afterUnseenPairs(entrant: number, score: number): Promise<number> {
    await step();
    return eloOf(fit.refit(withUnseenPairs(entrant, score)))[entrant];
  }

  const ratings: Rating[] = [];
  for (const [entrant, rating] of eloOf(fit.strengths).entries()) {
    const widened = (resample: Float64Array): number =>
      rating + (resample[entrant] - rating) * wideningFor(seeds);
    const spread = Float64Array.from(resamples, widened).sort();
    const tail = Math.floor(TAIL * RESAMPLES);
    // Resampling cannot show an upset that never happened, so alone it may claim certainty.
    const ifLost = await afterUnseenPairs(entrant, 0);
    const ifWon = await afterUnseenPairs(entrant, 1);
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

export function eloOf(strengths: Float64Array): Float64Array {
  const mean = strengths.reduce((total, strength) => total + strength, 0) / strengths.length;
  return strengths.map((strength) => (strength - mean) * ELO_PER_STRENGTH);
}
