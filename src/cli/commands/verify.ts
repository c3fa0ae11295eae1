import type { Command } from "commander";
import type { Game } from "../../core/game.ts";
import { firstFew, plural } from "../../core/wording.ts";
import { isEvaluationFolder, isLeagueFolder, leaguesBelow } from "../../files/league-folder.ts";
import { replaysAt } from "../../files/replay-folder.ts";
import { MAX_WORKERS } from "../../league/limits.ts";
import { checkAll } from "../../league/verify/check-all.ts";
import type { FileVerdict } from "../../league/verify/file.ts";
import { headline } from "../../replay/headline.ts";
import { EXIT } from "../exit.ts";
import { checkLeague, describeLeague, type LeagueCheck } from "../league/verify-folder.ts";
import { wholeNumber, withExamples, withJsonFlag } from "../options.ts";
import { say, sayJson, warn } from "../print.ts";
import { gameGiven, withCodeFlags, type CodeFlags } from "../replay-flags.ts";

interface VerifyFlags extends CodeFlags {
  json?: boolean;
  workers?: number;
}

/** With more verdicts than this, one that failed could scroll out of sight. */
const MOST_WITHOUT_TOTAL = 3;

const EXIT_CODES: Record<FileVerdict["status"], number> = {
  verified: EXIT.done,
  unfinished: EXIT.checkFailed,
  failed: EXIT.checkFailed,
  "other-rules": EXIT.badInput,
  unreadable: EXIT.badInput,
};

export function define(command: Command): void {
  command
    .description("play replays again, to prove that they follow the rules and are unedited")
    .argument("<replay | folder...>", "replay files, folders of them, or a league's --out folder")
    .option(
      "--workers <n>",
      "how many threads check replays (default: one for each core)",
      wholeNumber(1, MAX_WORKERS),
    )
    .action(verify);
  withExamples(
    withJsonFlag(withCodeFlags(command)),
    "ergon verify replays/*.jsonl",
    "ergon verify cup",
  );
}

async function verify(paths: string[], flags: VerifyFlags): Promise<void> {
  const game = await gameGiven(flags);
  const replays: FileVerdict[] = [];
  const leagues: LeagueCheck[] = [];
  const problems: { message: string }[] = [];
  const tell = ({ status }: FileVerdict | LeagueCheck, text: string): void => {
    if (EXIT_CODES[status] === EXIT.badInput) {
      warn(text);
      problems.push({ message: text });
    } else if (!flags.json) say(text);
  };
  for await (const check of checksOf(paths, { game, workers: flags.workers })) {
    if ("folder" in check) {
      leagues.push(check);
      tell(check, describeLeague(check));
    } else {
      replays.push(check);
      tell(check, describe(check));
    }
  }
  const checks = [...replays, ...leagues];
  const passed = checks.filter(({ status }) => status === "verified").length;
  const ok = passed === checks.length;
  if (!flags.json && checks.length > MOST_WITHOUT_TOTAL) say(describeTotal(passed, checks.length));
  for (const path of paths) if (!holdsResults(path)) warnOfLeaguesBelow(path);
  if (flags.json) sayJson({ ok, replays, leagues, ...(problems.length > 0 && { problems }) });
  process.exitCode = checks.reduce((worst, { status }) => Math.max(worst, EXIT_CODES[status]), 0);
}

/** In the order of the paths. Replays that follow each other are checked side by side. */
async function* checksOf(
  paths: string[],
  options: { game?: Game; workers?: number },
): AsyncGenerator<FileVerdict | LeagueCheck> {
  const waiting: { file: string }[] = [];
  async function* checkWaiting(): AsyncGenerator<FileVerdict> {
    const { game, workers } = options;
    for await (const [, verdict] of checkAll("file", waiting.splice(0), game, workers))
      yield verdict;
  }
  for (const path of paths) {
    const isLeague = holdsResults(path);
    const files = isLeague ? [] : replaysAt(path);
    for (const file of files) waiting.push({ file });
    if (files.length > 0) continue;
    yield* checkWaiting();
    yield isLeague ? checkLeague(path, options) : holdsNothing(path);
  }
  yield* checkWaiting();
}

function holdsResults(path: string): boolean {
  return isLeagueFolder(path) || isEvaluationFolder(path);
}

function warnOfLeaguesBelow(folder: string): void {
  const leagues = leaguesBelow(folder);
  if (leagues.length === 0) return;
  warn(
    `Only the replays in ${folder} were checked, and not the standings of the ` +
      `${plural(leagues.length, "league")} in it. Verify each by its folder: ${firstFew(leagues, 5)}`,
  );
}

function describeTotal(passed: number, all: number): string {
  return passed === all
    ? `\nAll ${all} are verified.`
    : `\n${all - passed} of ${all} did not verify.`;
}

function holdsNothing(folder: string): FileVerdict {
  const message = `${folder}: this folder holds neither replays nor a league's results.`;
  return { file: folder, status: "unreadable", message };
}

function describe({ file, status, message, digest, result }: FileVerdict): string {
  if (digest === undefined) return message;
  const verdict = `${file}: ${status === "other-rules" ? "not checked" : status}: ${message.replace(/\.?$/, ".")}`;
  return result ? `${verdict}\n  ${headline(result)}\n  Digest: ${digest}` : verdict;
}
