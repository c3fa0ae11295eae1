// A tournament's results as they might have been, from which its intervals follow.
import type { Random } from "../../core/determinism/random.ts";
import type { Results } from "./bradley-terry.ts";
import { dot } from "./vectors.ts";

/** What two entrants did on the shared seeds. */
export interface Pairing {
  a: number;
  b: number;
  /** For each seed, a's half points from the pair (0 to 4), or `UNPLAYED`. */
  halfPoints: Int8Array;
}

export const UNPLAYED = -1;

/** The rule of three: what n pairs never showed may still happen in three of every n. */
const UNSEEN_PAIRS = 3;

/** How often each seed comes up in a resample. */
export function drawSeeds(seeds: number, random: Random): Float64Array {
  const times = new Float64Array(seeds);
  for (let i = 0; i < seeds; i++) times[Math.floor(random() * seeds)] += 1;
  return times;
}

/** Gives the results as they would be if each seed counted so many times, `seeds` times in all. */
export function resampler(
  entrants: number,
  pairings: readonly Pairing[],
  seeds: number,
): (timesBySeed: Float64Array) => Results {
  const met = pairings.filter(({ halfPoints }) => halfPoints.some((own) => own !== UNPLAYED));
  const a = Int32Array.from(met, (pairing) => pairing.a);
  const b = Int32Array.from(met, (pairing) => pairing.b);
  const pointsBySeed = Array.from({ length: entrants }, () => new Float64Array(seeds));
  for (const [i, { halfPoints }] of met.entries()) {
    halfPoints.forEach((own, seed) => {
      if (own === UNPLAYED) return;
      pointsBySeed[a[i]][seed] += own / 2;
      pointsBySeed[b[i]][seed] += 2 - own / 2;
    });
  }
  const allPlayed = new Float64Array(met.length).fill(2 * seeds);
  const unfinished = unfinishedIn(met);
  return (timesBySeed) => {
    const matches = unfinished.length > 0 ? allPlayed.slice() : allPlayed;
    for (const { played, meetings } of unfinished) {
      const pairs = played.reduce((total, seed) => total + timesBySeed[seed], 0);
      for (const meeting of meetings) matches[meeting] = 2 * pairs;
    }
    const points = Float64Array.from(pointsBySeed, (own) => dot(own, timesBySeed));
    return { a, b, matches, points };
  };
}

/** The pairings that have yet to play some seeds, grouped by the seeds that they have played. */
function unfinishedIn(pairings: readonly Pairing[]): { played: number[]; meetings: number[] }[] {
  const groups = new Map<string, { played: number[]; meetings: number[] }>();
  for (const [meeting, { halfPoints }] of pairings.entries()) {
    if (!halfPoints.includes(UNPLAYED)) continue;
    const played = [...halfPoints.keys()].filter((seed) => halfPoints[seed] !== UNPLAYED);
    const key = played.join();
    const group = groups.get(key) ?? { played, meetings: [] };
    group.meetings.push(meeting);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/**
 * Gives the results with a few more pairs, shared among one entrant's opponents, in which it has the
 * given score. Each call overwrites what the last one gave, since a large field's are slow to copy.
 */
export function upsetter(
  results: Results,
  pairings: readonly Pairing[],
): (entrant: number, score: number) => Results {
  const opponents = Array.from(results.points, (): number[] => []);
  for (const { a, b } of pairings) {
    opponents[a].push(b);
    opponents[b].push(a);
  }
  const seen = results.matches.length;
  const room = seen + Math.max(0, ...opponents.map(({ length }) => length));
  const [a, b, matches] = [new Int32Array(room), new Int32Array(room), new Float64Array(room)];
  a.set(results.a);
  b.set(results.b);
  matches.set(results.matches);
  return (entrant, score) => {
    const own = opponents[entrant];
    const extra = (2 * UNSEEN_PAIRS) / own.length;
    const points = results.points.slice();
    for (const opponent of own) {
      points[entrant] += extra * score;
      points[opponent] += extra * (1 - score);
    }
    a.fill(entrant, seen);
    b.set(own, seen);
    matches.fill(extra, seen);
    const end = seen + own.length;
    return {
      a: a.subarray(0, end),
      b: b.subarray(0, end),
      matches: matches.subarray(0, end),
      points,
    };
  };
}
