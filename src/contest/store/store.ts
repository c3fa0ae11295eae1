import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { onFile } from "../../files/disk.ts";
import { Database } from "../../league/store/database.ts";
import { journalModeFor } from "../../league/store/journal.ts";
import { History } from "./history.ts";
import { Matches } from "./matches.ts";
import { migrate } from "./migrations.ts";
import { Notes } from "./notes.ts";
import { Replays } from "./replays.ts";
import { Teams } from "./teams.ts";
import { Tokens } from "./tokens.ts";
import { Versions } from "./versions.ts";

const STORE_FILE = "contest.db";
const OWNER_ONLY = 0o600;

/** A contest's folder. Whatever a method has written is on the disk when it returns. */
export class ContestStore {
  readonly notes: Notes;
  readonly tokens: Tokens;
  readonly teams: Teams;
  readonly versions: Versions;
  readonly replays: Replays;
  readonly matches: Matches;
  readonly history: History;
  private readonly database: Database;

  static existing(folder: string): ContestStore {
    if (existsSync(join(folder, STORE_FILE))) return new ContestStore(folder);
    throw noContestIn(folder);
  }

  constructor(readonly folder: string) {
    const path = join(folder, STORE_FILE);
    if (!existsSync(path)) onFile(path, "write", () => closeSync(openSync(path, "a", OWNER_ONLY)));
    const database = (this.database = new Database(path));
    database.exec(`PRAGMA journal_mode = ${journalModeFor(path)}; PRAGMA synchronous = FULL`);
    migrate(database);
    this.notes = new Notes(database);
    this.tokens = new Tokens(database);
    this.teams = new Teams(database, this.tokens);
    this.versions = new Versions(database);
    this.replays = new Replays(database, folder);
    this.matches = new Matches(database, this.replays);
    this.history = new History(database);
  }

  transaction<Value>(work: () => Value): Value {
    return this.database.transaction(work);
  }

  close(): void {
    try {
      // So that a copy of the one file is a whole backup.
      this.database.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The disk is full. The log stays beside the file, and is as safe.
    }
    this.database.close();
  }
}

export function noContestIn(folder: string): InputError {
  return new InputError(
    `${folder}: there is no contest here. Start one with: ergon serve contest.yaml --out ${folder}`,
  );
}
