import { seededRandom, type Random } from "../../core/determinism/random.ts";
import { fitStrengths, type Meeting } from "./bradley-terry.ts";
import { tidy } from "./intervals.ts";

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

const ELO_PER_STRENGTH = 400 / Math.LN10;
const RESAMPLES = 1000;
const TAIL = 0.025;
/** The rule of three: what n pairs never showed may still happen in three of every n. */
const UNSEEN_PAIRS = 3;

/**
 * Rates entrants by all their results at once. The bootstrap draws seeds, each with all its pairs,
 * because pairings share their seeds; nothing in it depends on who is listed first.
 */
export function rate(entrants: number, pairings: readonly Pairing[], seed: number): Rating[] {
  const seeds = pairings[0]?.halfPoints.length ?? 0;
  const meetings = meetingsOf(pairings, new Uint32Array(seeds).fill(1));
  const strengths = fitStrengths(meetings, Array<number>(entrants).fill(0));
  const refit = (changed: Meeting[]): number[] => eloOf(fitStrengths(changed, strengths));
  const random = seededRandom(seed, "bootstrap");
  const resamples = Array.from({ length: RESAMPLES }, () =>
    refit(meetingsOf(pairings, drawSeeds(seeds, random))),
  );
  return eloOf(strengths).map((rating, entrant) => {
    const widened = (ratings: number[]): number =>
      rating + (ratings[entrant] - rating) * wideningFor(seeds);
    const spread = Float64Array.from(resamples, widened).sort();
    const tail = Math.floor(TAIL * RESAMPLES);
    // Resampling cannot show an upset that never happened, so alone it may claim certainty.
    const [ifLost, ifWon] = [0, 1].map(
      (score) => refit(withUnseenPairs(meetings, entrant, score))[entrant],
    );
    return {
      rating: tidy(rating, 1),
      low: tidy(Math.min(rating, spread[tail], ifLost), 1),
      high: tidy(Math.max(rating, spread[RESAMPLES - 1 - tail], ifWon), 1),
    };
  });
}

/** Resamples of few seeds lie too close together. This is near t × √(n / (n − 1)) / 1.96. */
function wideningFor(seeds: number): number {
  return 1 + 2 / Math.max(seeds, 1);
}

/** How often each seed comes up in a resample. */
function drawSeeds(seeds: number, random: Random): Uint32Array {
  const times = new Uint32Array(seeds);
  for (let i = 0; i < seeds; i++) times[Math.floor(random() * seeds)] += 1;
  return times;
}

function meetingsOf(pairings: readonly Pairing[], timesBySeed: Uint32Array): Meeting[] {
  return pairings.map(({ a, b, halfPoints }) => {
    let pairs = 0;
    let total = 0;
    for (let seed = 0; seed < halfPoints.length; seed++) {
      if (halfPoints[seed] === UNPLAYED) continue;
      pairs += timesBySeed[seed];
      total += timesBySeed[seed] * halfPoints[seed];
    }
    return { a, b, matches: 2 * pairs, pointsOfA: total / 2 };
  });
}

/** Adds a few pairs with the given score for one entrant, shared among its opponents. */
function withUnseenPairs(meetings: Meeting[], entrant: number, score: number): Meeting[] {
  const isOwn = ({ a, b }: Meeting): boolean => a === entrant || b === entrant;
  const extra = (2 * UNSEEN_PAIRS) / meetings.filter(isOwn).length;
  return meetings.map((meeting) => {
    if (!isOwn(meeting)) return meeting;
    const pointsOfA = meeting.pointsOfA + extra * (meeting.a === entrant ? score : 1 - score);
    return { ...meeting, matches: meeting.matches + extra, pointsOfA };
  });
}

function eloOf(strengths: number[]): number[] {
  const mean = strengths.reduce((total, strength) => total + strength, 0) / strengths.length;
  return strengths.map((strength) => (strength - mean) * ELO_PER_STRENGTH);
}
