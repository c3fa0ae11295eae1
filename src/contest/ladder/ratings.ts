// The ladder's ratings: one fit to all the results between the active bots, in whatever order.
import { Fit, type Results } from "../../league/statistics/bradley-terry.ts";
import { tidy, Z_95 } from "../../league/statistics/intervals.ts";
import type { Rating } from "../../league/statistics/ratings.ts";
import type { Meeting } from "../store/matches.ts";
import type { Version } from "../store/versions.ts";

const ELO_PER_STRENGTH = 400 / Math.LN10;
/** A bot rests once its own matches place it among its rivals to within this, at 95%. */
const SETTLED_ELO = 60;
const SETTLED_INFORMATION = ((Z_95 * ELO_PER_STRENGTH) / SETTLED_ELO) ** 2;
/** One that wins or loses nearly every match would never get there. */
export const ENOUGH_MATCHES = 200;

/** An active version, with its rating at the last fit and its results up to now. */
export interface Competitor extends Rating {
  version: Version;
  strength: number;
  matches: number;
  points: number;
  /** Fisher's: a match between equals gives a quarter, and a foregone one nearly nothing. */
  information: number;
}

type Score = Pick<Meeting, "matches" | "points">;

export class Ratings {
  /** By bot, best first as of the last fit. */
  private field = new Map<number, Competitor>();
  /** By bot and by its opponent, active or not. */
  private readonly scores = new Map<number, Map<number, Score>>();

  competitors(): Competitor[] {
    return [...this.field.values()];
  }

  matchesBetween(a: Competitor, b: Competitor): number {
    return this.scores.get(a.version.bot)?.get(b.version.bot)?.matches ?? 0;
  }

  add({ a, b, matches, points }: Meeting): void {
    this.addSide(a, b, { matches, points });
    this.addSide(b, a, { matches, points: matches - points });
  }

  /** Rates these versions, and no others. */
  fit(active: readonly Version[]): void {
    const met = active.filter(({ bot }) => active.some((other) => this.haveMet(bot, other.bot)));
    const rated = this.rate(met);
    const unrated = active.filter((version) => !met.includes(version)).map(newcomer);
    rated.sort((a, b) => b.rating - a.rating || a.version.team - b.version.team);
    this.field = new Map([...rated, ...unrated].map((each) => [each.version.bot, each]));
    for (const own of rated)
      for (const [opponent, score] of this.scores.get(own.version.bot) ?? [])
        this.count(own.version.bot, opponent, score);
  }

  private rate(versions: Version[]): Competitor[] {
    if (versions.length === 0) return [];
    const fit = new Fit(this.resultsAmong(versions));
    const mean = fit.strengths.reduce((total, each) => total + each, 0) / versions.length;
    const errors = fit.standardErrors();
    return versions.map((version, i) => competitor(version, fit.strengths[i] - mean, errors[i]));
  }

  private resultsAmong(versions: Version[]): Results {
    const places = new Map(versions.map(({ bot }, i) => [bot, i]));
    const [a, b, matches]: number[][] = [[], [], []];
    const points = new Float64Array(versions.length);
    for (const [bot, i] of places) {
      for (const [opponent, score] of this.scores.get(bot) ?? []) {
        const j = places.get(opponent);
        if (j === undefined) continue;
        points[i] += score.points;
        if (j < i) continue;
        a.push(i);
        b.push(j);
        matches.push(score.matches);
      }
    }
    return {
      a: Int32Array.from(a),
      b: Int32Array.from(b),
      matches: Float64Array.from(matches),
      points,
    };
  }

  private haveMet(bot: number, opponent: number): boolean {
    return this.scores.get(bot)?.has(opponent) ?? false;
  }

  private addSide(bot: number, opponent: number, more: Score): void {
    const own = this.scores.get(bot) ?? new Map<number, Score>();
    const { matches, points } = own.get(opponent) ?? { matches: 0, points: 0 };
    own.set(opponent, { matches: matches + more.matches, points: points + more.points });
    this.scores.set(bot, own);
    this.count(bot, opponent, more);
  }

  private count(bot: number, opponent: number, { matches, points }: Score): void {
    const [own, other] = [this.field.get(bot), this.field.get(opponent)];
    if (!own || !other) return;
    own.matches += matches;
    own.points += points;
    own.information += matches * informationIn(own, other);
  }
}

/** What one match between these two would tell. */
export function informationIn(a: Competitor, b: Competitor): number {
  return 1 / (2 + 2 * Math.cosh(a.strength - b.strength));
}

/** From 0 for a new bot to 1 or more for one whose rating is settled. */
export function certaintyOf({ information, matches }: Competitor): number {
  return Math.max(information / SETTLED_INFORMATION, matches / ENOUGH_MATCHES);
}

/** It has only the fit's prior, which is one drawn match. */
function newcomer(version: Version): Competitor {
  return competitor(version, 0, 2);
}

function competitor(version: Version, strength: number, error: number): Competitor {
  const elo = (value: number): number => tidy(value * ELO_PER_STRENGTH, 1);
  const [low, high] = [elo(strength - Z_95 * error), elo(strength + Z_95 * error)];
  return {
    version,
    strength,
    rating: elo(strength),
    low,
    high,
    matches: 0,
    points: 0,
    information: 0,
  };
}
