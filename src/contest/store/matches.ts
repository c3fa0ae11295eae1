import type { Played } from "../../league/play/batch.ts";
import type { Database } from "../../league/store/database.ts";
import type { Replays } from "./replays.ts";
import type { Version } from "./versions.ts";

/** Only the ladder's are rated and public. A challenge is for the teams that played it. */
export const MATCH_KINDS = ["ladder", "challenge"] as const;
export const RESULTS = ["win", "draw", "loss"] as const;

export type MatchKind = (typeof MATCH_KINDS)[number];
export type Result = (typeof RESULTS)[number];

export interface Seat {
  team: number;
  name: string;
  /** Its number within the team. */
  version: number;
  score: number;
  result: Result;
  /** The cause alone, without the bot's own words. */
  forfeit: string | null;
}

export interface Match {
  id: number;
  kind: MatchKind;
  at: number;
  turns: number;
  reason: string;
  hasReplay: 0 | 1;
  seats: Seat[];
}

/** Who is asking. A visitor is neither. */
export interface Requester {
  team?: { id: number };
  isOrganiser: boolean;
}

export interface MatchQuery {
  id?: number;
  team?: number;
  /** These two are from the side of `team`. */
  opponent?: number;
  result?: Result;
  kind?: MatchKind;
  /** Only matches with a lower id. */
  before?: number;
  limit: number;
}

/** What one bot took from its rated matches against another. A draw is half a point. */
export interface Meeting {
  a: number;
  b: number;
  matches: number;
  points: number;
}

export class Matches {
  constructor(
    private readonly database: Database,
    private readonly replays: Replays,
  ) {}

  /** Gives its id. To be called in a transaction, which then shows the match only with its replay. */
  add(kind: MatchKind, terms: string, seated: readonly Version[], played: Played): number {
    const { result, replay } = played;
    const id = this.database.run(
      "INSERT INTO matches (kind, terms, at, turns, reason, replay_bytes) VALUES (?, ?, ?, ?, ?, ?)",
      ...[kind, terms, Date.now(), result.turns, result.reason, replay?.gzipped.length ?? null],
    );
    for (const [seat, { score, forfeit }] of result.players.entries()) {
      const outcome = result.winner === null ? "draw" : result.winner === seat ? "win" : "loss";
      this.database.run(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
        ...[id, seat, seated[seat].team, seated[seat].id, score, outcome, forfeit?.cause ?? null],
      );
    }
    if (replay) this.replays.write(id, replay.gzipped);
    return id;
  }

  /** Those that the requester may see, newest first. */
  list(query: MatchQuery, requester: Requester): Match[] {
    const inMatch = "SELECT 1 FROM seats s WHERE s.match = m.id AND";
    const conditions: [string, string | number | undefined][] = [
      ["m.id = ?", query.id],
      ["own.seat = ?", query.team === undefined ? 0 : undefined],
      ["own.team = ?", query.team],
      ["own.result = ?", query.result],
      [`EXISTS (${inMatch} s.seat <> own.seat AND s.team = ?)`, query.opponent],
      ["m.kind = ?", query.kind],
      ["own.match < ?", query.before],
      [
        `(m.kind = 'ladder' OR EXISTS (${inMatch} s.team = ?))`,
        requester.isOrganiser ? undefined : (requester.team?.id ?? 0),
      ],
    ];
    const given = conditions.flatMap(([sql, value]) => (value === undefined ? [] : { sql, value }));
    const rows = this.database.all<Omit<Match, "seats">>(
      `SELECT m.id, kind, at, turns, reason, replay_bytes NOT NULL AS hasReplay
       FROM seats own JOIN matches m ON m.id = own.match
       WHERE ${given.map(({ sql }) => sql).join(" AND ")}
       AND NOT EXISTS (${inMatch} (SELECT key FROM teams WHERE id = s.team) IS NULL)
       GROUP BY own.match ORDER BY own.match DESC LIMIT ?`,
      ...given.map(({ value }) => value),
      query.limit,
    );
    return rows.map((row) => ({ ...row, seats: this.seatsOf(row.id) }));
  }

  /** By the bots in the first and the second seat. */
  meetings(terms: string): Meeting[] {
    return this.database.all<Meeting>(
      `SELECT a.bot AS a, b.bot AS b, count(*) AS matches,
         total(CASE one.result WHEN 'win' THEN 1 WHEN 'draw' THEN 0.5 END) AS points
       FROM matches m
       JOIN seats one ON one.match = m.id AND one.seat = 0 JOIN versions a ON a.id = one.version
       JOIN seats two ON two.match = m.id AND two.seat = 1 JOIN versions b ON b.id = two.version
       WHERE kind = 'ladder' AND terms = ? GROUP BY a.bot, b.bot`,
      terms,
    );
  }

  private seatsOf(match: number): Seat[] {
    return this.database.all<Seat>(
      `SELECT s.team, name, number AS version, score, result, forfeit
       FROM seats s JOIN teams t ON t.id = s.team JOIN versions v ON v.id = s.version
       WHERE match = ? ORDER BY seat`,
      match,
    );
  }
}
