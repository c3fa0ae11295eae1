// The Plackett-Luce model: each place in a match goes to one of those who are left, with a chance
// in proportion to e^strength. Between two players it is the Bradley-Terry model.
import { Cholesky } from "./cholesky.ts";
import { studentT, tidy, Z_95 } from "./intervals.ts";
import { ELO_PER_STRENGTH, eloOf, type Rating } from "./ratings.ts";
import { addScaled, dot } from "./vectors.ts";

/** How one match ended. */
export interface Ranking {
  entrants: readonly number[];
  /** In the same order. The lower is the better, and equal ranks are a tie. */
  ranks: readonly number[];
  /** Matches with the same one share their luck. */
  seed: number;
  /** How many matches ended so; one if left out. */
  times?: number;
}

/** The weak prior of a tournament for two: everyone has also drawn with an entrant of strength 0. */
const PRIOR_MATCHES = 1;
const SETTLED = 1e-7;
const MOST_STEPS = 200;
const LONGEST_STEP = 0.75;
/** With fewer, how the seeds differ from each other is mostly noise. */
const FEWEST_SEEDS = 4;

/** In Elo, with the mean at 0. */
export function ratingsByRank(entrants: number, rankings: Iterable<Ranking>): number[] {
  const { strengths } = fit(new Evidence(entrants, rankings));
  return Array.from(eloOf(strengths), (elo) => tidy(elo, 1));
}

/**
 * The same with 95% intervals. Each is the wider of the model's own, which takes all matches to be
 * independent, and the sandwich estimate, which takes only seeds to be so.
 */
export function rateByRank(entrants: number, rankings: readonly Ranking[]): Rating[] {
  const { strengths, curvature } = fit(new Evidence(entrants, rankings));
  const shifts = bySeed(rankings).map((own) =>
    curvature.solve(new Evidence(entrants, own).slopeAt(strengths)),
  );
  return Array.from(eloOf(strengths), (rating, entrant) => {
    const contrast = strengths.map((_, i) => Number(i === entrant) - 1 / entrants);
    const byModel = Z_95 * Math.sqrt(dot(contrast, curvature.solve(contrast)));
    const margin = Math.max(byModel, marginBySeed(shifts.map((shift) => dot(contrast, shift))));
    const [low, high] = [-1, 1].map((side) => tidy(rating + side * margin * ELO_PER_STRENGTH, 1));
    return { rating: tidy(rating, 1), low, high };
  });
}

/** Takes how far each seed has moved a strength. */
function marginBySeed(shifts: readonly number[]): number {
  const seeds = shifts.length;
  if (seeds < FEWEST_SEEDS) return 0;
  const mean = shifts.reduce((total, shift) => total + shift, 0) / seeds;
  const squares = shifts.reduce((total, shift) => total + (shift - mean) ** 2, 0);
  return studentT(seeds - 1) * Math.sqrt((squares * seeds) / (seeds - 1));
}

function bySeed(rankings: readonly Ranking[]): Ranking[][] {
  const groups = new Map<number, Ranking[]>();
  for (const ranking of rankings) {
    const group = groups.get(ranking.seed) ?? [];
    if (group.push(ranking) === 1) groups.set(ranking.seed, group);
  }
  return [...groups.values()];
}

/** Newton's method. The likelihood is concave, and the prior gives it a top. */
function fit(evidence: Evidence): { strengths: Float64Array; curvature: Cholesky } {
  const strengths = new Float64Array(evidence.entrants);
  for (let steps = 1; ; steps++) {
    const [slope, rows] = [evidence.slopeAt(strengths), evidence.curvatureAt(strengths)];
    strengths.forEach((strength, i) => {
      const chance = 1 / (1 + Math.exp(-strength));
      slope[i] += PRIOR_MATCHES * (0.5 - chance);
      rows[i][i] += PRIOR_MATCHES * chance * (1 - chance);
    });
    const curvature = new Cholesky(rows);
    const step = curvature.solve(slope);
    const length = Math.max(...step.map(Math.abs));
    if (length < SETTLED || steps === MOST_STEPS) return { strengths, curvature };
    addScaled(strengths, step, Math.min(1, LONGEST_STEP / length));
  }
}

/** All that the model needs of some matches: who contended for each place, and who took it. */
class Evidence {
  private readonly placesTaken: Float64Array;
  private readonly contests = new Map<string, { rivals: number[]; times: number }>();

  constructor(
    readonly entrants: number,
    rankings: Iterable<Ranking>,
  ) {
    this.placesTaken = new Float64Array(entrants);
    for (const ranking of rankings) this.add(ranking);
  }

  /** Of the log-likelihood: the places that each took, less those that its strength would bring. */
  slopeAt(strengths: Float64Array): Float64Array {
    const slope = this.placesTaken.slice();
    for (const { rivals, times } of this.contests.values())
      chancesOf(rivals, strengths).forEach((chance, i) => (slope[rivals[i]] -= times * chance));
    return slope;
  }

  /** The lower triangle, by row. */
  curvatureAt(strengths: Float64Array): Float64Array[] {
    const rows = Array.from(strengths, (_, i) => new Float64Array(i + 1));
    for (const { rivals, times } of this.contests.values()) {
      const chances = chancesOf(rivals, strengths);
      for (const [i, own] of chances.entries()) {
        const row = rows[rivals[i]];
        for (let j = 0; j <= i; j++) row[rivals[j]] += times * own * (Number(i === j) - chances[j]);
      }
    }
    return rows;
  }

  /** Those who tie take turns at being first among them, so a draw of two is half a win each. */
  private add({ entrants, ranks, times = 1 }: Ranking): void {
    for (const rank of new Set(ranks)) {
      const tied = entrants.filter((_, i) => ranks[i] === rank);
      const behind = entrants.filter((_, i) => ranks[i] > rank);
      for (const first of tied.keys()) {
        const order = [...tied.slice(first), ...tied.slice(0, first), ...behind];
        for (const place of tied.keys()) this.addPlace(order.slice(place), times / tied.length);
      }
    }
  }

  /** The first of them took it. */
  private addPlace(contenders: number[], times: number): void {
    if (contenders.length < 2) return;
    this.placesTaken[contenders[0]] += times;
    const rivals = contenders.toSorted((a, b) => a - b);
    const contest = this.contests.get(rivals.join()) ?? { rivals, times: 0 };
    contest.times += times;
    this.contests.set(rivals.join(), contest);
  }
}

function chancesOf(rivals: readonly number[], strengths: Float64Array): number[] {
  const odds = rivals.map((rival) => Math.exp(strengths[rival]));
  const total = odds.reduce((sum, own) => sum + own, 0);
  return odds.map((own) => own / total);
}
