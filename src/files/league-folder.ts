// What a league's folder holds.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export const DATABASE_FILE = "results.db";
export const SUMMARY_FILE = "results.json";
export const TABLE_FILE = "results.csv";
export const REPORT_FILE = "report.html";
export const REPLAY_FOLDER = "replays";

/** A published site is a league's folder with these beside it. Its front page is the report. */
export const SITE_FILES = {
  front: "index.html",
  viewer: "matches.html",
  listings: "matches.ndjson",
};

/** An evaluation's folder holds these, and a league's folder for each game. */
export const MANIFEST_FILE = "ergon-eval.json";
export const BOARD_FILES = {
  json: "leaderboard.json",
  csv: "leaderboard.csv",
  page: "leaderboard.html",
};

export function isEvaluationFolder(path: string): boolean {
  return existsSync(join(path, MANIFEST_FILE));
}

/** Reports without their database count too, so that removing it does not pass them unchecked. */
export function isLeagueFolder(path: string): boolean {
  const holds = (name: string): boolean => existsSync(join(path, name));
  return holds(DATABASE_FILE) || [SUMMARY_FILE, TABLE_FILE, REPORT_FILE].filter(holds).length > 1;
}

export function leaguesBelow(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => basename(name) === DATABASE_FILE)
    .map((name) => join(path, dirname(name)))
    .sort();
}
