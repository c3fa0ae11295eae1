import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { Zip, ZipPassThrough } from "fflate";
import { Refusal } from "./refusal.ts";

const MOST_FILES = 65_535;

/** A published site as a zip with one folder, `results`. Each file is read only when it is wanted. */
export async function zippedSite(site: string): Promise<AsyncIterable<Uint8Array>> {
  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  if (files.length <= MOST_FILES) return piecesOf(site, files);
  throw new Refusal(409, "The results are too many files for a zip. Ask the organiser for a copy.");
}

async function* piecesOf(site: string, files: string[]): AsyncGenerator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const file of files) {
    const entry = new ZipPassThrough(["results", ...relative(site, file).split(sep)].join("/"));
    zip.add(entry);
    entry.push(await readFile(file), true);
    yield* pieces.splice(0);
  }
  zip.end();
  yield* pieces;
}
