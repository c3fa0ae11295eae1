// How a league's matches are stored. docs/results.md describes it for other programs.
import { REPLAY_FOLDER } from "../../files/league-folder.ts";

export const RESULTS_FORMAT = 1;

export const TABLES = `
  CREATE TABLE league (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE entrants (
    name TEXT PRIMARY KEY, kind TEXT NOT NULL, source TEXT NOT NULL, hash TEXT NOT NULL
  );
  CREATE TABLE seatings (
    id INTEGER PRIMARY KEY, config_hash TEXT NOT NULL, players TEXT NOT NULL,
    UNIQUE (config_hash, players)
  );
  CREATE TABLE matches (
    seating INTEGER NOT NULL REFERENCES seatings, round INTEGER NOT NULL,
    result TEXT NOT NULL, survey TEXT, replay TEXT, digest TEXT,
    UNIQUE (seating, round)
  );
  CREATE TABLE halted (
    seating INTEGER NOT NULL REFERENCES seatings, round INTEGER NOT NULL, result TEXT NOT NULL
  );
  PRAGMA user_version = ${RESULTS_FORMAT};
`;

const LONGEST_STEM_BYTES = 160;

/** From the league's folder. The numbers alone make it unique, whatever becomes of the names. */
export function replayPath(players: readonly string[], seating: number, round: number): string {
  const names = players.map((name) => name.replace(/[^\p{L}\p{N}-]+/gu, "_"));
  const letters = Array.from(names.join("-vs-") || "simulation");
  while (Buffer.byteLength(letters.join("")) > LONGEST_STEM_BYTES) letters.pop();
  return `${REPLAY_FOLDER}/${seating}-${round}-${letters.join("")}.jsonl.gz`;
}
