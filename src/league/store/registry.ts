import { InputError } from "../../core/errors.ts";
import type { Identity } from "../../replay/format.ts";
import type { Spending } from "../../replay/model-record.ts";
import { configsOf, hashOfConfig, planSchema, type Plan } from "../plan.ts";
import { DamagedResultsError, Database } from "./database.ts";
import { journalModeFor } from "./journal.ts";
import { RESULTS_FORMAT, TABLES } from "./layout.ts";

/** What a run leaves at its end, to be checked against the matches. */
interface Seal {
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

/** The part of a league's database that tells what is played: its plan, notes and entrants. */
export class Registry {
  protected readonly db: Database;
  private isWriting = false;

  /** Without a path, nothing outlasts the run. */
  constructor(readonly path: string | undefined) {
    this.db = new Database(path);
    try {
      if (!this.isEmpty()) this.checkFormat();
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

  close(): void {
    try {
      // One plain file can be copied, and read from a folder that cannot be written to.
      if (this.isWriting) this.db.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
    } catch {
      // The disk is full or somebody is reading. The log stays beside the file, and is as safe.
    }
    this.db.close();
  }

  protected enter({ name, kind, source, hash }: Identity): void {
    const { db } = this;
    db.run("INSERT OR IGNORE INTO entrants VALUES (?, ?, ?, ?)", name, kind, source, hash);
    const sql = "SELECT name, kind, source, hash FROM entrants WHERE name = ? AND hash != ?";
    const outdated = db.all<Identity>(sql, name, hash);
    if (outdated.length === 0) return;
    this.setNote("earlierEntrants", [...(this.note("earlierEntrants") ?? []), ...outdated]);
    db.run("UPDATE entrants SET hash = ? WHERE name = ?", hash, name);
  }

  protected isEmpty(): boolean {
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

  protected parse(json: string): unknown {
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
