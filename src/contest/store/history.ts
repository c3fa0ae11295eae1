import type { Rating } from "../../league/statistics/ratings.ts";
import type { Database } from "../../league/store/database.ts";

const STEP_MS = 5000;
const MOST_POINTS = 300;

export interface HistoryPoint extends Rating {
  at: number;
  /** Its number within the team. */
  version: number;
}

/** Each team's rating over time, with one point at most for each step of the clock. */
export class History {
  constructor(private readonly database: Database) {}

  add(ratings: readonly (Rating & { team: number; version: number })[]): void {
    const at = Date.now() - (Date.now() % STEP_MS);
    this.database.transaction(() => {
      for (const { team, version, rating, low, high } of ratings) {
        const values = [team, at, version, rating, low, high];
        this.database.run("REPLACE INTO history VALUES (?, ?, ?, ?, ?, ?)", ...values);
      }
    });
  }

  /** Oldest first, and thinned evenly if it is long. The newest point is always there. */
  of(team: number): HistoryPoint[] {
    return this.database.all<HistoryPoint>(
      `SELECT at, version, rating, low, high FROM (
         SELECT *, row_number() OVER (ORDER BY at DESC) - 1 AS age, count(*) OVER () AS points
         FROM history WHERE team = ?
       ) WHERE age % (points / ${MOST_POINTS} + 1) = 0 ORDER BY at`,
      team,
    );
  }
}
