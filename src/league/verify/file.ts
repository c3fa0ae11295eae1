import { isInputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { readReplay } from "../../files/replay-reader.ts";
import type { MatchResult } from "../../replay/format.ts";
import { DamagedReplayError } from "../../replay/parse.ts";
import { verifyReplay, type Verdict } from "../../replay/verify.ts";

export interface FileVerdict extends Partial<Pick<Verdict, "turn" | "digest">> {
  file: string;
  status: Verdict["status"] | "unreadable";
  message: string;
  result?: MatchResult;
}

/** Checks a replay that belongs to no league. */
export async function verifyFile({ file }: { file: string }, game?: Game): Promise<FileVerdict> {
  try {
    const replay = await readReplay(file);
    const verdict = verifyReplay(replay, game);
    const result = verdict.status === "verified" ? replay.footer?.result : undefined;
    return { file, ...verdict, result };
  } catch (error) {
    if (!isInputError(error)) throw error;
    const status = error instanceof DamagedReplayError ? "failed" : "unreadable";
    return { file, status, message: error.message };
  }
}
