// A slip on the command line can make the path of a bot or a config that of an output.
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { constants as zlib, gunzipSync } from "node:zlib";
import { InputError } from "../core/errors.ts";
import { onFile, readStart } from "./disk.ts";
import { isStream } from "./streams.ts";

const START_BYTES = 4096;

/** How to know an earlier output, which may be replaced: by its name, or else by how it starts. */
export interface OutputKind {
  noun: string;
  name: RegExp;
  start: RegExp;
}

export const REPLAY: OutputKind = {
  noun: "replay",
  name: /\.jsonl(\.gz)?$/i,
  start: /^\{"format":\d+,"game":/,
};
export const PAGE: OutputKind = {
  noun: "page",
  name: /\.html?$/i,
  start: /^<!doctype html>[^]*Ergon/i,
};
export const TABLE: OutputKind = { noun: "CSV", name: /\.csv$/i, start: /^\uFEFF?tick,/ };

/**
 * Refuses any output that cannot be written, or that would replace an input, another output or a
 * file of another kind. It touches nothing. A path that is undefined is passed over.
 */
export function requireHarmless(
  outputs: readonly (readonly [path: string | undefined, kind: OutputKind])[],
  inputs: readonly (string | undefined)[] = [],
): void {
  const taken = new Set(
    inputs.flatMap((path) => (path && existsSync(path) ? identityOf(path) : [])),
  );
  for (const [path, kind] of outputs) {
    if (path === undefined) continue;
    if (path === "") throw new InputError(`The name of the ${kind.noun} is empty.`);
    onFile(path, "write", () => requireOwnFile(path, kind, taken));
  }
}

function requireOwnFile(path: string, kind: OutputKind, taken: Set<string>): void {
  const refusal = (cause: string): InputError => new InputError(`${path}: ${cause}`);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory() || path.endsWith("/") || path.endsWith(sep))
    throw refusal(`this is a folder. Name the ${kind.noun} itself.`);
  // Nothing in it is replaced.
  if (isStream(path)) return;
  const start = found?.size ? startOf(path) : undefined;
  if (start !== undefined && kind !== REPLAY && REPLAY.start.test(start))
    throw refusal(`the ${kind.noun} would replace the replay. Give it another name.`);
  if (taken.has(identityOf(path)))
    throw refusal("the inputs and outputs each need a file of their own.");
  taken.add(identityOf(path));
  if (start !== undefined && !kind.name.test(realpathSync(path)) && !kind.start.test(start)) {
    throw refusal(
      `this file is no ${kind.noun}, so it is not overwritten. Give the ${kind.noun} another name.`,
    );
  }
  accessSync(nearestExisting(resolve(path)), constants.W_OK);
}

/** The same for every path to one file, whether or not that exists yet. */
function identityOf(path: string): string {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (found) return `${found.dev}:${found.ino}`;
  return join(identityOf(dirname(resolve(path))), basename(path));
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

function startOf(path: string): string {
  const start = readStart(path, START_BYTES);
  try {
    return gunzipSync(start, { finishFlush: zlib.Z_SYNC_FLUSH }).toString();
  } catch {
    return start.toString();
  }
}
