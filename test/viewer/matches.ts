// Replays and servers for the viewer's tests.
import { expect } from "vitest";
import { playMatch, type MatchOptions } from "../../src/match/play-match.ts";
import { startErgon } from "../support/cli.ts";

export const PATIENTLY = { timeout: 60_000, interval: 25 };

/** The text of a match's replay. */
export async function replayOf(options: MatchOptions): Promise<string> {
  let replay = "";
  await playMatch({ seed: 7, ...options, record: (_line, text) => void (replay += `${text}\n`) });
  return replay;
}

/** Starts a command that serves a page, and waits for its address. */
export async function serving(args: string[], cwd?: string) {
  const run = startErgon([...args, "--port", "0"], { cwd });
  await expect.poll(() => run.output.stderr, PATIENTLY).toMatch(/http:\S+\n/);
  return { ...run, url: /http:\S+/.exec(run.output.stderr)![0] };
}
