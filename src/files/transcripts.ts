import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { InputError } from "../core/errors.ts";
import { transcriptOf, type TranscriptRow } from "../replay/transcript.ts";
import { makeFolderFor, onFile } from "./disk.ts";
import { requireHarmless } from "./outputs.ts";
import { replaysAt, TRANSCRIPTS } from "./replay-folder.ts";
import { readReplay } from "./replay-reader.ts";
import { closeOutput, isStream, openOutput } from "./streams.ts";

export interface TranscriptsExport {
  file: string;
  /** Those in which a model was called. */
  matches: number;
  calls: number;
}

/** Writes every call to a model, in a replay or in a folder of them, as JSON Lines. */
export async function exportTranscripts(source: string, file: string): Promise<TranscriptsExport> {
  requireHarmless([[file, TRANSCRIPTS]]);
  const replays = replaysAt(source);
  if (replays.length === 0) {
    throw new InputError(
      `${source}: this folder holds no replays. A league keeps none with --no-replay.`,
    );
  }
  const done = { file, matches: 0, calls: 0 };
  async function* lines(): AsyncGenerator<string> {
    for (const replay of replays) {
      const match = relative(source, replay).replaceAll(sep, "/") || basename(replay);
      const rows = transcriptOf(await readReplay(replay), match);
      done.matches += Math.min(rows.length, 1);
      done.calls += rows.length;
      yield* rows.map(lineOf);
    }
    if (done.calls === 0) throw new InputError(`${source}: no language model was called in this.`);
  }
  await writeWhole(file, lines());
  return done;
}

/** pandas refuses half of a character, and an integer of over 64 bits. A model can write both. */
function lineOf(row: TranscriptRow): string {
  const readable = (_: string, value: unknown): unknown => {
    if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
    return typeof value === "number" && Math.abs(value) >= 2 ** 63 ? String(value) : value;
  };
  return `${JSON.stringify(row, readable)}\n`;
}

/** In pieces, since a league's transcripts can outgrow memory, and yet whole or not at all. */
async function writeWhole(file: string, pieces: AsyncIterable<string>): Promise<void> {
  makeFolderFor(file);
  if (isStream(file)) return writePieces(file, file, pieces);
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await writePieces(draft, file, pieces);
    onFile(file, "write", () => renameSync(draft, target));
  } finally {
    rmSync(draft, { force: true });
  }
}

async function writePieces(
  path: string,
  shownAs: string,
  pieces: AsyncIterable<string>,
): Promise<void> {
  const descriptor = onFile(shownAs, "write", () => openOutput(path));
  try {
    for await (const piece of pieces)
      onFile(shownAs, "write", () => writeFileSync(descriptor, piece));
  } finally {
    closeOutput(descriptor);
  }
}
