// How a contest is stored. A released step is never edited: a change is a new step at the end.
import { InputError } from "../../core/errors.ts";
import type { Database } from "../../league/store/database.ts";

const STEPS = [
  `CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE teams (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL,
    key TEXT UNIQUE, -- the name without its case; null once the team is removed
    baseline INTEGER NOT NULL, active INTEGER REFERENCES versions
  );
  CREATE TABLE tokens (hash TEXT PRIMARY KEY, role TEXT NOT NULL, team INTEGER REFERENCES teams);
  CREATE TABLE versions (
    id INTEGER PRIMARY KEY, team INTEGER NOT NULL REFERENCES teams, number INTEGER NOT NULL,
    file TEXT NOT NULL, bytes INTEGER NOT NULL, at INTEGER NOT NULL,
    status TEXT NOT NULL, problems TEXT NOT NULL, warnings TEXT NOT NULL, hash TEXT,
    bot INTEGER REFERENCES versions, -- the team's first version with this hash
    UNIQUE (team, number)
  );
  CREATE TABLE uploads (version INTEGER PRIMARY KEY REFERENCES versions, base64 TEXT NOT NULL);
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL, at INTEGER NOT NULL,
    turns INTEGER NOT NULL, reason TEXT NOT NULL, replay_bytes INTEGER
  );
  CREATE INDEX matches_with_replays ON matches (id, replay_bytes) WHERE replay_bytes IS NOT NULL;
  CREATE TABLE seats (
    match INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
    team INTEGER NOT NULL REFERENCES teams, version INTEGER NOT NULL REFERENCES versions,
    score REAL NOT NULL, result TEXT NOT NULL, forfeit TEXT,
    PRIMARY KEY (match, seat)
  ) WITHOUT ROWID;
  CREATE INDEX seats_by_team ON seats (team, match);
  CREATE TABLE history (
    team INTEGER NOT NULL REFERENCES teams, at INTEGER NOT NULL, version INTEGER NOT NULL,
    rating REAL NOT NULL, low REAL NOT NULL, high REAL NOT NULL,
    PRIMARY KEY (team, at)
  ) WITHOUT ROWID;`,
];

const CONTEST_FORMAT = STEPS.length;

export function migrate(database: Database): void {
  if (formatOf(database) === CONTEST_FORMAT) return;
  database.transaction(() => {
    for (const step of STEPS.slice(formatOf(database))) database.exec(step);
    database.exec(`PRAGMA user_version = ${CONTEST_FORMAT}`);
  });
}

function formatOf(database: Database): number {
  const [{ user_version: format }] = database.all<{ user_version: number }>("PRAGMA user_version");
  if (format <= CONTEST_FORMAT) return format;
  throw new InputError(
    `${database.path ?? ""}: this contest has format ${format}, and this Ergon reads formats up to ` +
      `${CONTEST_FORMAT}. Please upgrade Ergon to open it.`,
  );
}
