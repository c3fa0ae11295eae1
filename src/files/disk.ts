import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "../core/errors.ts";

const MEGABYTE = 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of the path is a file, not a folder",
  EEXIST: "a file of that name is in the way",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full. Free some space and try again",
  EDQUOT: "the disk quota is used up. Free some space and try again",
  EFBIG: "the file would be larger than the system allows",
  ENAMETOOLONG: "the name is too long",
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A failure of the file system, as an input error in plain words. */
function fileError(path: string, action: "read" | "write", error: unknown): InputError {
  const cause = CAUSES[errorCode(error) ?? ""] ?? messageOf(error);
  return new InputError(`${path}: cannot ${action} this: ${cause}.`, { cause: error });
}

export function onFile<Value>(path: string, action: "read" | "write", work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error : fileError(path, action, error);
  }
}

export function tooLarge(path: string, maxBytes: number): InputError {
  return new InputError(`${path}: this is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
}

/** Reads in pieces, because a pipe does not tell its size in advance. */
export function readBytes(path: string, maxBytes: number): Buffer {
  return onFile(path, "read", () => {
    if (statSync(path).size > maxBytes) throw tooLarge(path, maxBytes);
    const file = openSync(path, "r");
    try {
      const pieces: Buffer[] = [];
      for (let total = 0; total <= maxBytes;) {
        const piece = Buffer.allocUnsafe(MEGABYTE / 16);
        const length = readSync(file, piece);
        if (length === 0) return Buffer.concat(pieces);
        pieces.push(piece.subarray(0, length));
        total += length;
      }
      throw tooLarge(path, maxBytes);
    } finally {
      closeSync(file);
    }
  });
}

/** Node's recursive mkdir never returns where a parent exists but takes no child, as when deleted. */
export function makeFolder(path: string): void {
  if (!existsSync(dirname(path)) && dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path) || !statSync(path).isDirectory()) throw error;
  }
}

export function readStart(path: string, bytes: number): Buffer {
  const file = openSync(path, "r");
  try {
    const start = Buffer.alloc(bytes);
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

export function makeFolderFor(path: string): void {
  onFile(path, "write", () => makeFolder(dirname(path)));
}

/** Leaves either the old file or the whole new one, whenever it is stopped. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  makeFolderFor(path);
  const draft = `${path}.${randomBytes(4).toString("hex")}.tmp`;
  onFile(path, "write", () => {
    try {
      writeFileSync(draft, content);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
