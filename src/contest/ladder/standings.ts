import { tidy } from "../../league/statistics/intervals.ts";
import type { Rating } from "../../league/statistics/ratings.ts";
import type { Services } from "../services.ts";
import type { Meeting } from "../store/matches.ts";
import { certaintyOf, Ratings, type Competitor } from "./ratings.ts";

/** Fitting blocks the server's thread, so it gets no more than this share of its time. */
const FITTING_SHARE = 1 / 40;

export interface LadderStanding extends Rating {
  /** From 1. Equal ratings share a rank, and a bot with no rated match has none. */
  rank: number | null;
  name: string;
  version: number;
  baseline: boolean;
  /** Against the bots that are active now. */
  matches: number;
  /** In those matches. A draw is half a point. */
  points: number;
  settled: boolean;
}

/** The ladder's table, which is worked out as results come in and not as it is asked for. */
export class Standings {
  readonly ratings = new Ratings();
  rows: LadderStanding[] = [];
  private readonly playedSinceFit = new Set<number>();
  private nextFitAt = 0;

  constructor(private readonly services: Services) {
    for (const meeting of services.store.matches.meetings(services.terms.hash))
      this.ratings.add(meeting);
    this.refit();
  }

  add(meeting: Meeting): void {
    this.ratings.add(meeting);
    this.playedSinceFit.add(meeting.a).add(meeting.b);
  }

  refitIfDue(): void {
    if (this.playedSinceFit.size > 0 && performance.now() >= this.nextFitAt) this.refit();
  }

  /** Also for when the active versions have changed. */
  refit(): void {
    const { store, troubles } = this.services;
    const startedAt = performance.now();
    this.ratings.fit(store.versions.active());
    const field = this.ratings.competitors();
    this.rows = field.map((competitor) => standingOf(competitor, field));
    this.nextFitAt = startedAt + (performance.now() - startedAt) / FITTING_SHARE;
    const moved = field
      .filter(({ version, matches }) => matches > 0 && this.playedSinceFit.has(version.bot))
      .map((each) => ({ ...each, team: each.version.team, version: each.version.number }));
    this.playedSinceFit.clear();
    if (moved.length > 0)
      troubles.attempt("The ratings' history has a gap", () => store.history.add(moved));
  }
}

function standingOf(competitor: Competitor, field: readonly Competitor[]): LadderStanding {
  const { version, rating, low, high, matches, points } = competitor;
  return {
    rank: matches > 0 ? 1 + field.findIndex((other) => other.rating === rating) : null,
    name: version.name,
    rating,
    low,
    high,
    matches,
    points: tidy(points),
    version: version.number,
    baseline: version.baseline === 1,
    settled: certaintyOf(competitor) >= 1,
  };
}
