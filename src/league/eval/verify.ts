import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256Hex } from "../../core/determinism/hash.ts";
import { problemsIn } from "../../core/errors.ts";
import { parseJson } from "../../core/json.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { plural } from "../../core/wording.ts";
import { onFile } from "../../files/disk.ts";
import { BOARD_FILES } from "../../files/league-folder.ts";
import { hashOfReport } from "../reporter.ts";
import { sum } from "../statistics/pairs.ts";
import { differenceOf } from "../verify/difference.ts";
import { hasLeadingColumnsOf } from "../verify/reports.ts";
import { verifyLeague, type LeagueVerdict, type VerifyLeagueOptions } from "../verify/verify.ts";
import { boardOf, type Leaderboard } from "./board.ts";
import { evaluationIn, reportsOf } from "./folder.ts";
import { requireManifest, type Manifest } from "./manifest.ts";
import { SUITE_GAMES } from "./suite.ts";

const WORST_FIRST = ["failed", "other-rules", "unfinished", "verified"] as const;

/** Verifies each game's league, and holds the leaderboard to them. */
export async function verifyEvaluation(
  folder: string,
  options: VerifyLeagueOptions = {},
): Promise<LeagueVerdict> {
  const manifest = requireManifest(folder);
  const games = SUITE_GAMES.filter((game) => existsSync(join(folder, game)));
  const verdicts: LeagueVerdict[] = [];
  for (const game of games) verdicts.push(await verifyLeague(join(folder, game), options));
  const found = verdicts.flatMap((verdict) => verdict.problems);
  const problems = found.length > 0 ? found : await faultsOfBoard(folder, manifest);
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

async function faultsOfBoard(folder: string, manifest: Manifest): Promise<string[]> {
  const faults: string[] = [];
  try {
    const board = boardOf(manifest.suite, [evaluationIn(folder, manifest)]);
    for (const name of Object.values(BOARD_FILES)) {
      const file = join(folder, name);
      if (!existsSync(file)) continue;
      const text = onFile(file, "read", () => readFileSync(file, "utf8"));
      const isSound = board.players.length > 0 && (await followsFrom(board, name, text, manifest));
      if (!isSound) faults.push(`${file}: it is not what the matches give.`);
    }
    return faults;
  } catch (error) {
    return problemsIn(error);
  }
}

/** Of what another Ergon wrote, the figures are checked, and the page is held to its hash. */
async function followsFrom(
  board: Leaderboard,
  name: string,
  text: string,
  { page }: Manifest,
): Promise<boolean> {
  const fresh = reportsOf(board)[name];
  if (page === undefined || page.version === ERGON_VERSION)
    return (await hashOfReport([text])) === (await hashOfReport([fresh]));
  if (name === BOARD_FILES.page) return (await hashOfReport([text])) === page.hash;
  if (name === BOARD_FILES.csv) return hasLeadingColumnsOf(text, fresh);
  return differenceOf(parseJson(text), board) === undefined;
}
