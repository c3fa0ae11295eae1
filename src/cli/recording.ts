// Where one match's replay goes.
import { join } from "node:path";
import type { Command } from "commander";
import { ReplayFile } from "../files/replay-writer.ts";

export const USUAL_FOLDER = "replays";
const LONGEST_PART = 60;

export interface RecordingFlags {
  replay?: string | false;
}

export function withRecordingFlags(command: Command): Command {
  return command
    .option("--replay <file>", "where to write the replay; gzipped if the name ends in .gz")
    .option("--no-replay", "write no replay");
}

/** Unless the flags name a file, it is a new one that is named after `nameParts`. */
export function replayFileFor(
  { replay }: RecordingFlags,
  nameParts: string[],
  turns?: number,
): ReplayFile | undefined {
  if (replay !== undefined) return replay === false ? undefined : new ReplayFile(replay, { turns });
  const name = nameParts
    .map((part) => part.replace(/[^\p{L}\p{N}.-]+/gu, "_").slice(0, LONGEST_PART))
    .join("-");
  return new ReplayFile(join(USUAL_FOLDER, `${name}.jsonl`), { overwrite: false, turns });
}

export function describeRecording(seed: number, replay: string | undefined): string {
  return `Seed:   ${seed}${replay ? `\nReplay: ${replay}` : ""}`;
}
