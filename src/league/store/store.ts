import { createHash } from "node:crypto";
import { InputError } from "../../core/errors.ts";
import type { Identity, MatchResult } from "../../replay/format.ts";
import type { Spending } from "../../replay/model-record.ts";
import { configsOf, hashOfConfig, planSchema, type Plan, type Series } from "../plan.ts";
import type { Survey } from "../play/survey.ts";
import { DamagedResultsError, Database } from "./database.ts";
import { journalModeFor } from "./journal.ts";
import { RESULTS_FORMAT, TABLES } from "./layout.ts";

const PAGE = 256;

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

/** What a run leaves at its end, to be checked against the matches. */
export interface Seal {
  summary: unknown;
  digest: string;
  /** SHA-256 of each report, by its name. The first release left none. */
  reports?: Record<string, string>;
}

interface Notes {
  plan: Plan;
  /** Those of a sweep's points that a later run has left out. */
  earlierConfigs: unknown[];
  /** Entrants under the hashes that they had before an upgrade, which their older replays hold. */
  earlierEntrants: Identity[];
  seal: Seal | null;
  spent: Spending;
}

interface Row {
  seating: number;
  round: number;
  result: string;
  survey: string | null;
  replay: string | null;
  digest: string | null;
}

/** A league's plan and matches, in SQLite. */
export class Store {
  private readonly db: Database;
  private readonly seatingIds = new Map<string, number>();
  private isWriting = false;

  /** Without a path, nothing outlasts the run. */
  constructor(readonly path: string | undefined) {
    this.db = new Database(path);
    try {
      if (this.isEmpty()) return;
      this.checkFormat();
      this.loadSeatings();
    } catch (error) {
      this.db.close();
      throw error;
    }
  }

  /** Nothing while no run has begun. */
  plan(): Plan | undefined {
    if (this.isEmpty()) return undefined;
    const parsed = planSchema.safeParse(this.note("plan"));
    if (parsed.success) return parsed.data;
    throw this.damaged("its plan cannot be read");
  }

  /** The configs of this plan and of all earlier ones, by their hashes. */
  configs(): Map<string, unknown> {
    const plan = this.plan();
    const configs = plan ? [...(this.note("earlierConfigs") ?? []), ...configsOf(plan)] : [];
    return new Map(configs.map((config) => [hashOfConfig(config), config]));
  }

  begin(plan: Plan): void {
    const { db } = this;
    const isNew = this.isEmpty();
    const earlierConfigs = this.configs();
    for (const config of configsOf(plan)) earlierConfigs.delete(hashOfConfig(config));
    if (this.path !== undefined) db.exec(`PRAGMA journal_mode = ${journalModeFor(this.path)}`);
    db.exec("PRAGMA synchronous = NORMAL");
    this.isWriting = true;
    db.transaction(() => {
      if (isNew) db.exec(TABLES);
      this.setNote("plan", plan);
      this.setNote("earlierConfigs", [...earlierConfigs.values()]);
      this.setNote("seal", null);
    });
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

  note<Key extends keyof Notes>(key: Key): Notes[Key] | undefined {
    const [row] = this.db.all<{ value: string }>("SELECT value FROM league WHERE key = ?", key);
    return row && (this.parse(row.value) as Notes[Key]);
  }

  setNote<Key extends keyof Notes>(key: Key, value: Notes[Key]): void {
    this.db.run("INSERT OR REPLACE INTO league VALUES (?, ?)", key, JSON.stringify(value));
  }

  /** Everyone who has ever been entered here. */
  entrants(): Identity[] {
    return this.isEmpty() ? [] : this.db.all("SELECT name, kind, source, hash FROM entrants");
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
    for (const { round } of this.rows(seating, "round", from, to)) played[round - from] = 1;
    return played;
  }

  /** The rounds that a series has played in all its seatings, in order, each by seating. */
  *wholeRounds(series: Series, from: number, to: number): Generator<StoredMatch[]> {
    const ids = this.seatingIdsOf(series);
    const sql =
      "SELECT * FROM matches WHERE seating = ? AND round >= ? AND round < ? ORDER BY round";
    for (let start = from; start < to; start += PAGE) {
      const rows = ids.flatMap((id) =>
        this.db.all<Row>(sql, id, start, Math.min(start + PAGE, to)),
      );
      const byRound = new Map<number, Row[]>();
      for (const row of rows) byRound.set(row.round, [...(byRound.get(row.round) ?? []), row]);
      for (const round of byRound.values())
        if (round.length === ids.length) yield round.map((row) => this.matchOf(row));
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

  *matchesOf(seating: number): Generator<StoredMatch> {
    for (const row of this.rows(seating, "*")) yield this.matchOf(row);
  }

  firstResultsOf(seating: number, most: number): MatchResult[] {
    const sql = "SELECT * FROM matches WHERE seating = ? ORDER BY round LIMIT ?";
    return this.db.all<Row>(sql, seating, most).map((row) => this.matchOf(row).result);
  }

  /** SHA-256 of the plan, the entrants and every finished match. */
  digest(): string {
    const seatings = this.seatings();
    const hash = createHash("sha256");
    hash.update(JSON.stringify([this.note("plan"), this.entrants(), seatings]));
    for (const { id } of seatings) {
      for (const { round, result, survey, replay, digest } of this.rows(id, "*"))
        hash.update(`\n${[id, round, result, survey, replay, digest].join("\t")}`);
    }
    return hash.digest("hex");
  }

  close(): void {
    try {
      // One plain file can be copied, and read from a folder that cannot be written to.
      if (this.isWriting) this.db.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
    } catch {
      // The disk is full or somebody is reading. The log stays beside the file, and is as safe.
    }
    this.db.close();
  }

  private enter({ name, kind, source, hash }: Identity): void {
    const { db } = this;
    db.run("INSERT OR IGNORE INTO entrants VALUES (?, ?, ?, ?)", name, kind, source, hash);
    const sql = "SELECT name, kind, source, hash FROM entrants WHERE name = ? AND hash != ?";
    const outdated = db.all<Identity>(sql, name, hash);
    if (outdated.length === 0) return;
    this.setNote("earlierEntrants", [...(this.note("earlierEntrants") ?? []), ...outdated]);
    db.run("UPDATE entrants SET hash = ? WHERE name = ?", hash, name);
  }

  private *rows(
    seating: number,
    columns: "*" | "round",
    from = 0,
    to = Number.MAX_SAFE_INTEGER,
  ): Generator<Row> {
    const sql = `SELECT ${columns} FROM matches WHERE seating = ? AND round > ? AND round < ? ORDER BY round LIMIT ${PAGE}`;
    for (let after = from - 1; ;) {
      const page = this.db.all<Row>(sql, seating, after, to);
      yield* page;
      if (page.length < PAGE) return;
      after = page[PAGE - 1].round;
    }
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

  private loadSeatings(): void {
    for (const { id, configHash, players } of this.seatings())
      this.seatingIds.set(keyOf(configHash, players), id);
  }

  private isEmpty(): boolean {
    return this.db.all("SELECT name FROM sqlite_master LIMIT 1").length === 0;
  }

  private checkFormat(): void {
    const [{ user_version: format }] = this.db.all<{ user_version: number }>("PRAGMA user_version");
    if (format === RESULTS_FORMAT) return;
    const cause =
      format > RESULTS_FORMAT
        ? `these results have format ${format}, and this Ergon reads formats up to ${RESULTS_FORMAT}. Please upgrade Ergon to open them`
        : "this is not a database of Ergon's results";
    throw new InputError(`${this.path ?? ""}: ${cause}.`);
  }

  private parse(json: string): unknown {
    try {
      return JSON.parse(json);
    } catch {
      throw this.damaged("a stored value is not valid JSON");
    }
  }

  private damaged(cause: string): DamagedResultsError {
    return new DamagedResultsError(`${this.path ?? ""}: the results are damaged: ${cause}.`);
  }
}

function keyOf(configHash: string, players: readonly string[]): string {
  return JSON.stringify([configHash, players]);
}
