import type { Command } from "commander";
import { isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { loadGame } from "../../files/game-module.ts";
import { readReplay } from "../../files/replay-reader.ts";
import type { MatchResult } from "../../replay/format.ts";
import { headline } from "../../replay/headline.ts";
import { DamagedReplayError } from "../../replay/parse.ts";
import { verifyReplay, type Verdict } from "../../replay/verify.ts";
import { EXIT } from "../exit.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { say, sayJson, warn } from "../print.ts";

interface Check extends Partial<Pick<Verdict, "turn" | "digest">> {
  file: string;
  status: Verdict["status"] | "unreadable";
  message: string;
  result?: MatchResult;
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
    .argument("<replay...>", "replay files")
    .option("--game <module>", "the game of your own that they were played with")
    .action(verify);
  withExamples(withJsonFlag(command), "ergon verify replays/*.jsonl");
}

async function verify(files: string[], flags: { game?: string; json?: boolean }): Promise<void> {
  const game = flags.game === undefined ? undefined : await loadGame(flags.game);
  const checks: Check[] = [];
  for (const file of files) {
    const check = await checkFile(file, game);
    checks.push(check);
    if (EXIT_CODES[check.status] === EXIT.badInput) warn(describe(check));
    else if (!flags.json) say(describe(check));
  }
  if (flags.json)
    sayJson({ ok: checks.every(({ status }) => status === "verified"), replays: checks });
  process.exitCode = checks.reduce((worst, { status }) => Math.max(worst, EXIT_CODES[status]), 0);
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
  const verdict = `${file}: ${status === "other-rules" ? "not checked" : status}: ${message}.`;
  return result ? `${verdict}\n  ${headline(result)}\n  Digest: ${digest}` : verdict;
}
