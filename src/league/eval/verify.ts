import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256Hex } from "../../core/determinism/hash.ts";
import { isInputError } from "../../core/errors.ts";
import { plural } from "../../core/wording.ts";
import { onFile } from "../../files/disk.ts";
import { BOARD_FILES } from "../../files/league-folder.ts";
import { sum } from "../statistics/pairs.ts";
import { verifyLeague, type LeagueVerdict, type VerifyLeagueOptions } from "../verify/verify.ts";
import { boardOf } from "./board.ts";
import { evaluationIn, reportsOf, requireManifest } from "./folder.ts";
import { SUITE_GAMES } from "./suite.ts";

const WORST_FIRST = ["failed", "other-rules", "unfinished", "verified"] as const;

/** Verifies each game's league, and holds the leaderboard to them. */
export async function verifyEvaluation(
  folder: string,
  options: VerifyLeagueOptions = {},
): Promise<LeagueVerdict> {
  requireManifest(folder);
  const games = SUITE_GAMES.filter((game) => existsSync(join(folder, game)));
  const verdicts: LeagueVerdict[] = [];
  for (const game of games) verdicts.push(await verifyLeague(join(folder, game), options));
  const found = verdicts.flatMap((verdict) => verdict.problems);
  const problems = found.length > 0 ? found : faultsOfBoard(folder);
  const facts = {
    matches: sum(verdicts.map(({ matches }) => matches)),
    replays: sum(verdicts.map(({ replays }) => replays)),
    problems,
    digest: sha256Hex(verdicts.map(({ digest }) => digest).join()),
  };
  if (problems.length > 0)
    return { status: "failed", message: plural(problems.length, "problem"), ...facts };
  const status = WORST_FIRST.find((own) => verdicts.some((verdict) => verdict.status === own));
  const message = verdicts.map((verdict, i) => `in ${games[i]}, ${verdict.message}`).join("; ");
  return { status: status ?? "unfinished", message: message || "its run never began", ...facts };
}

function faultsOfBoard(folder: string): string[] {
  const manifest = requireManifest(folder);
  try {
    const board = boardOf(manifest.suite, [evaluationIn(folder, manifest)]);
    const reports = board.players.length > 0 ? reportsOf(board) : undefined;
    return Object.values(BOARD_FILES).flatMap((name) => {
      const file = join(folder, name);
      if (!existsSync(file)) return [];
      const text = onFile(file, "read", () => readFileSync(file, "utf8"));
      // Git may change the ends of lines, and that is no edit.
      const isSound = text.replaceAll("\r\n", "\n") === reports?.[name];
      return isSound ? [] : `${file}: it is not what the matches give.`;
    });
  } catch (error) {
    if (!isInputError(error)) throw error;
    return [error.message];
  }
}
