import { realpathSync } from "node:fs";
import { InputError } from "../../core/errors.ts";
import { requireOptions } from "../../core/schema/options.ts";
import { boardOf, type Leaderboard } from "./board.ts";
import { evaluationIn, writeBoard } from "./folder.ts";
import { manifestIn, requireManifest } from "./manifest.ts";

export interface LeaderboardOptions {
  /** A folder for the page, the CSV and the JSON. */
  out?: string;
}

export function leaderboard(
  folders: readonly string[],
  options: LeaderboardOptions = {},
): Leaderboard {
  requireOptions("leaderboard", options, { out: true });
  const runs = folders
    .map((folder) => ({ folder, manifest: requireManifest(folder), path: realpathSync(folder) }))
    .filter(({ path }, i, all) => all.findIndex((other) => other.path === path) === i);
  const suites = new Set(runs.map(({ manifest }) => manifest.suite));
  if (suites.size > 1) {
    const lines = runs.map(({ folder, manifest }) => `  ${folder}: ${manifest.suite}`);
    throw new InputError(
      `Scores from different versions or forms of the suite cannot be compared:\n${lines.join("\n")}`,
    );
  }
  const [suite] = suites;
  const board = boardOf(
    suite,
    runs.map(({ folder, manifest }) => evaluationIn(folder, manifest)),
  );
  if (board.players.length === 0) throw new InputError("These folders hold no results yet.");
  const { out } = options;
  if (out !== undefined && manifestIn(out))
    throw new InputError(
      `${out}: this evaluation has a leaderboard of its own. Choose another --out folder.`,
    );
  if (out !== undefined) writeBoard(out, board);
  return board;
}
