import type { Command } from "commander";
import { isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { isEvaluationFolder, isLeagueFolder } from "../../files/league-folder.ts";
import { replaysAt } from "../../files/replay-folder.ts";
import { readReplay } from "../../files/replay-reader.ts";
import type { MatchResult } from "../../replay/format.ts";
import { headline } from "../../replay/headline.ts";
import { DamagedReplayError } from "../../replay/parse.ts";
import { verifyReplay, type Verdict } from "../../replay/verify.ts";
import { EXIT } from "../exit.ts";
import { checkLeague, describeLeague, type LeagueCheck } from "../league/verify-folder.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { say, sayJson, warn } from "../print.ts";
import { gameGiven, withCodeFlags, type CodeFlags } from "../replay-flags.ts";

interface Check extends Partial<Pick<Verdict, "turn" | "digest">> {
  file: string;
  status: Verdict["status"] | "unreadable";
  message: string;
  result?: MatchResult;
}

interface VerifyFlags extends CodeFlags {
  json?: boolean;
}

const EXIT_CODES: Record<Check["status"], number> = {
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
    .action(verify);
  withExamples(
    withJsonFlag(withCodeFlags(command)),
    "ergon verify replays/*.jsonl",
    "ergon verify cup",
  );
}

async function verify(paths: string[], flags: VerifyFlags): Promise<void> {
  const game = await gameGiven(flags);
  const replays: Check[] = [];
  const leagues: LeagueCheck[] = [];
  const problems: { message: string }[] = [];
  const tell = ({ status }: Check | LeagueCheck, text: string): void => {
    if (EXIT_CODES[status] === EXIT.badInput) {
      warn(text);
      problems.push({ message: text });
    } else if (!flags.json) say(text);
  };
  for (const path of paths) {
    if (isLeagueFolder(path) || isEvaluationFolder(path)) {
      const check = await checkLeague(path, game);
      leagues.push(check);
      tell(check, describeLeague(check));
      continue;
    }
    for await (const check of checkFilesAt(path, game)) {
      replays.push(check);
      tell(check, describe(check));
    }
  }
  const checks = [...replays, ...leagues];
  const ok = checks.every(({ status }) => status === "verified");
  if (flags.json) sayJson({ ok, replays, leagues, ...(problems.length > 0 && { problems }) });
  process.exitCode = checks.reduce((worst, { status }) => Math.max(worst, EXIT_CODES[status]), 0);
}

async function* checkFilesAt(path: string, game: Game | undefined): AsyncGenerator<Check> {
  const files = replaysAt(path);
  if (files.length === 0) {
    const message = `${path}: this folder holds neither replays nor a league's results.`;
    yield { file: path, status: "unreadable", message };
  }
  for (const file of files) yield checkFile(file, game);
}

async function checkFile(file: string, game: Game | undefined): Promise<Check> {
  try {
    const replay = await readReplay(file);
    const verdict = verifyReplay(replay, game);
    return {
      file,
      ...verdict,
      result: verdict.status === "verified" ? replay.footer?.result : undefined,
    };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return {
      file,
      status: error instanceof DamagedReplayError ? "failed" : "unreadable",
      message: error.message,
    };
  }
}

function describe({ file, status, message, digest, result }: Check): string {
  if (digest === undefined) return message;
  const verdict = `${file}: ${status === "other-rules" ? "not checked" : status}: ${message.replace(/\.?$/, ".")}`;
  return result ? `${verdict}\n  ${headline(result)}\n  Digest: ${digest}` : verdict;
}
