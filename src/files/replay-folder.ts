import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { onFile, readStart } from "./disk.ts";
import type { OutputKind } from "./outputs.ts";

/** No name marks them, since a replay's ends the same way. */
export const TRANSCRIPTS: OutputKind = {
  noun: "transcript",
  name: /^$/,
  start: /^\{"format":\d+,"match":/,
};

/** The replays in a folder and below it; or else the path itself, which may not be there at all. */
export function replaysAt(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  return onFile(path, "read", () => readdirSync(path, { recursive: true, encoding: "utf8" }))
    .filter((name) => /\.jsonl(\.gz)?$/i.test(name))
    .sort()
    .map((name) => join(path, name))
    .filter((file) => !holdsTranscripts(file));
}

/** Transcripts are JSON Lines too, and are often kept beside the replays that they came from. */
function holdsTranscripts(file: string): boolean {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  return TRANSCRIPTS.start.test(onFile(file, "read", () => readStart(file, 32)).toString());
}
