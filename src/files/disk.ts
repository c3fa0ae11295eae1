import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError, messageOf } from "../core/errors.ts";
import { closeOutput, isStream, openOutput } from "./streams.ts";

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
  ELOOP: "its symbolic links make a loop",
  EMFILE: "too many files are open. Raise the limit with ulimit -n",
  EBUSY: "another program is using it",
  ETXTBSY: "it is a program that is running",
  ENXIO: "it is a socket or a device that cannot be opened as a file",
  EIO: "the disk reports a fault",
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The reader of a pipe, such as `head`, has had all that it wants, which is no failure. */
export function isClosedPipe(error: unknown): boolean {
  return errorCode(error) === "EPIPE";
}

/** A failure of the file system, as an input error in plain words. */
export function fileError(path: string, action: string, error: unknown): InputError {
  const cause = CAUSES[errorCode(error) ?? ""] ?? messageOf(error);
  return new InputError(`${path}: cannot ${action} this: ${cause}.`, { cause: error });
}

/** A refusal by the file system in plain words, and any other error as it is. */
export function inPlainWords(error: unknown): unknown {
  if (!(error instanceof Error) || !Object.hasOwn(CAUSES, errorCode(error) ?? "")) return error;
  const { path, syscall } = error as NodeJS.ErrnoException;
  const subject = syscall === "uv_cwd" ? "The current folder" : (path ?? "A file");
  return fileError(subject, "use", error);
}

export function onFile<Value>(path: string, action: "read" | "write", work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError || isClosedPipe(error)
      ? error
      : fileError(path, action, error);
  }
}

export function tooLarge(path: string, maxBytes: number): InputError {
  return new InputError(`${path}: this is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
}

/** Reads in pieces, because a pipe does not tell its size in advance. */
export function readBytes(path: string, maxBytes: number): Buffer {
  return onFile(path, "read", () => {
    const { size } = statSync(path);
    if (size > maxBytes) throw tooLarge(path, maxBytes);
    const file = openSync(path, "r");
    try {
      const pieces: Buffer[] = [];
      for (let total = 0; total <= maxBytes;) {
        const piece = Buffer.allocUnsafe(Math.min(size || Infinity, MEGABYTE / 16));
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
  onFile(path, "write", () => {
    if (isStream(path)) writeToStream(path, content);
    // The library's own write takes a short count for success, which a full disk gives.
    else
      writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, content) });
  });
}

function writeToStream(path: string, content: string | Uint8Array): void {
  const descriptor = openOutput(path);
  try {
    writeFileSync(descriptor, content);
  } finally {
    closeOutput(descriptor);
  }
}
