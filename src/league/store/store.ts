import { createHash } from "node:crypto";
import type { Identity, MatchResult } from "../../replay/format.ts";
import type { Series } from "../plan.ts";
import type { Survey } from "../play/survey.ts";
import { allRows, countsIn, PAGE, rowsIn, rowsOf, type Row, type Span } from "./match-rows.ts";
import { Registry } from "./registry.ts";

export interface StoredMatch {
  seating: number;
  round: number;
  result: MatchResult;
  survey?: Survey;
  /** Its path from the league's folder. */
  replay?: string;
  digest?: string;
}

export interface Seating {
  id: number;
  configHash: string;
  players: string[];
}

/** A league's whole database: its registry, and its matches under their seatings. */
export class Store extends Registry {
  private readonly seatingIds = new Map<string, number>();

  constructor(path: string | undefined) {
    super(path);
    try {
      for (const { id, configHash, players } of this.isEmpty() ? [] : this.seatings())
        this.seatingIds.set(keyOf(configHash, players), id);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Makes room for these entrants and for the matches of these series, where there is none yet. */
  register(entrants: readonly Identity[], series: readonly Series[]): void {
    const { db, seatingIds } = this;
    db.transaction(() => {
      for (const entrant of entrants) this.enter(entrant);
      for (const { configHash, seatings } of series) {
        for (const players of seatings) {
          const key = keyOf(configHash, players);
          if (seatingIds.has(key)) continue;
          const sql = "INSERT INTO seatings VALUES (NULL, ?, ?)";
          seatingIds.set(key, db.run(sql, configHash, JSON.stringify(players)));
        }
      }
    });
  }

  seatings(): Seating[] {
    return this.db
      .all<{ id: number; config_hash: string; players: string }>("SELECT * FROM seatings")
      .map(({ id, config_hash: configHash, players }) => {
        return { id, configHash, players: this.parse(players) as string[] };
      });
  }

  seatingIdsOf({ configHash, seatings }: Series): number[] {
    return seatings.map((players) => this.seatingIds.get(keyOf(configHash, players)) ?? -1);
  }

  /** A match that did not finish is kept apart, where no rating sees it. */
  add(matches: readonly StoredMatch[]): void {
    this.db.transaction(() => {
      for (const { seating, round, result, survey, replay = null, digest = null } of matches) {
        const row = [seating, round, JSON.stringify(result)];
        const rest = [survey ? JSON.stringify(survey) : null, replay, digest];
        if (result.status !== "finished")
          this.db.run("INSERT INTO halted VALUES (?, ?, ?)", ...row);
        else this.db.run("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?)", ...row, ...rest);
      }
    });
  }

  /** A 1 for each of these rounds that this seating has played. */
  playedRounds(seating: number, { from, to }: Series["rounds"]): Uint8Array {
    const played = new Uint8Array(to - from);
    for (const { round } of rowsOf(this.db, "round", [seating, from, to])) played[round - from] = 1;
    return played;
  }

  /** The same for each seating of each of these series. */
  playedRoundsOfEach(stage: readonly Series[]): Uint8Array[][] {
    const spans = stage.map((series) => this.spansOf(series));
    const counts = countsIn(this.db, spans.flat());
    let next = 0;
    const playedIn = ([seating, from, to]: Span): Uint8Array => {
      const count = counts[next++];
      if (count > 0 && count < to - from) return this.playedRounds(seating, { from, to });
      return new Uint8Array(to - from).fill(count > 0 ? 1 : 0);
    };
    return spans.map((own) => own.map(playedIn));
  }

  /** The rounds that a series has played in all its seatings, in order, each by seating. */
  *wholeRounds(series: Series, from: number, to: number): Generator<StoredMatch[]> {
    for (let start = from; start < to; start += PAGE) {
      const spans = this.spansOf(series, { from: start, to: Math.min(start + PAGE, to) });
      yield* this.wholeAmong(rowsIn(this.db, spans));
    }
  }

  /** The same for all the rounds of each of these series. */
  *wholeRoundsOfEach(all: readonly Series[]): Generator<[Series, Iterable<StoredMatch[]>]> {
    for (const page of pagesOf(all)) {
      const [first] = page;
      if (page.length === 1) {
        yield [first, this.wholeRounds(first, first.rounds.from, first.rounds.to)];
        continue;
      }
      const rows = rowsIn(
        this.db,
        page.flatMap((series) => this.spansOf(series)),
      );
      for (const series of page)
        yield [series, this.wholeAmong(rows.splice(0, series.seatings.length))];
    }
  }

  /** Those whole rounds that follow each other from `from`, with none missing. */
  *unbrokenRounds(series: Series, from: number, to: number): Generator<StoredMatch[]> {
    for (let next = from; next < to;) {
      const end = Math.min(next + PAGE, to);
      for (const round of this.wholeRounds(series, next, end)) {
        if (round[0].round !== next) return;
        next += 1;
        yield round;
      }
      if (next < end) return;
    }
  }

  count(): number {
    return this.db.all<{ matches: number }>("SELECT count(*) AS matches FROM matches")[0].matches;
  }

  /** By seating, and then by round. */
  *allMatches(): Generator<StoredMatch> {
    for (const row of allRows(this.db)) yield this.matchOf(row);
  }

  *matchesOf(seating: number): Generator<StoredMatch> {
    for (const row of rowsOf(this.db, "*", [seating, 0, Number.MAX_SAFE_INTEGER]))
      yield this.matchOf(row);
  }

  firstMatchesOf(seating: number, most: number): StoredMatch[] {
    const sql = "SELECT * FROM matches WHERE seating = ? ORDER BY round LIMIT ?";
    return this.db.all<Row>(sql, seating, most).map((row) => this.matchOf(row));
  }

  /** SHA-256 of the plan, the entrants and every finished match. */
  digest(): string {
    const hash = createHash("sha256");
    hash.update(JSON.stringify([this.note("plan"), this.entrants(), this.seatings()]));
    for (const { seating, round, result, survey, replay, digest } of allRows(this.db))
      hash.update(`\n${[seating, round, result, survey, replay, digest].join("\t")}`);
    return hash.digest("hex");
  }

  private spansOf(series: Series, { from, to } = series.rounds): Span[] {
    return this.seatingIdsOf(series).map((seating) => [seating, from, to]);
  }

  /** Takes the rows of each of a series' seatings. */
  private *wholeAmong(bySeating: Row[][]): Generator<StoredMatch[]> {
    const byRound = new Map<number, Row[]>();
    for (const row of bySeating.flat())
      byRound.set(row.round, [...(byRound.get(row.round) ?? []), row]);
    for (const round of byRound.values())
      if (round.length === bySeating.length) yield round.map((row) => this.matchOf(row));
  }

  private matchOf({ seating, round, result, survey, replay, digest }: Row): StoredMatch {
    return {
      seating,
      round,
      result: this.parse(result) as MatchResult,
      survey: survey === null ? undefined : (this.parse(survey) as Survey),
      replay: replay ?? undefined,
      digest: digest ?? undefined,
    };
  }
}

/** As many series in a row as have a page of matches together. A longer one stands alone. */
function* pagesOf(all: readonly Series[]): Generator<Series[]> {
  let page: Series[] = [];
  let room = PAGE;
  for (const series of all) {
    const matches = series.seatings.length * (series.rounds.to - series.rounds.from);
    if (matches > room && page.length > 0) {
      yield page;
      [page, room] = [[], PAGE];
    }
    page.push(series);
    room -= matches;
  }
  if (page.length > 0) yield page;
}

function keyOf(configHash: string, players: readonly string[]): string {
  return configHash + JSON.stringify(players);
}
