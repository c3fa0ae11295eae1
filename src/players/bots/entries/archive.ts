// Unpacks a stranger's zip. It makes only plain files and folders, so nothing can lead outside.
import { isUtf8 } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { fromBufferPromise, getFileNameLowLevel, type Entry, type ZipFile } from "yauzl";
import { InputError, isInputError, messageOf } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { errorCode, fileError, readBytes } from "../../../files/disk.ts";
import { MAX_FROZEN_BYTES, MAX_FROZEN_FILES, MEGABYTE } from "../options.ts";
import { frozenPathSchema } from "../process/files.ts";
import { isClutter } from "./clutter.ts";

const UTF8_FLAG = 0x800;
const MODE = { type: 0o170000, link: 0o120000, executable: 0o100 };
const READABLE_METHODS = [0, 8];
/** With the clutter, which is listed but never unpacked. */
const MOST_LISTED = 65_535;
const DEEPEST = 64;

const OTHER_FORMATS: [RegExp, string][] = [
  [/^Rar!/, "a RAR archive"],
  [/^7z\xbc\xaf/, "a 7-Zip archive"],
  [/^.\x8b/, "a gzip file"],
  [/^\s*<(!doctype|html)/i, "a web page"],
];

interface Member {
  path: string;
  entry: Entry;
}

/** `folder` must be empty. Every path and size is checked before the first file is written. */
export async function unzip(file: string, shownAs: string, folder: string): Promise<void> {
  const bytes = readBytes(file, MAX_FROZEN_BYTES);
  try {
    const zip = await fromBufferPromise(bytes, { decodeStrings: false });
    for (const member of await membersOf(zip)) write(member, await read(zip, member), folder);
  } catch (error) {
    const cause = isInputError(error) ? error.message : whyUnreadable(bytes, error);
    throw new InputError(`${shownAs}: ${cause}`, { cause: (error as Error).cause });
  }
}

async function membersOf(zip: ZipFile): Promise<Member[]> {
  if (zip.entryCount > MOST_LISTED) throw tooLargeUnpacked();
  const members: Member[] = [];
  const paths = new Set<string>();
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const steps = stepsOf(name);
    if (name.endsWith("/") || steps.length === 0 || steps.some(isClutter)) continue;
    const member = { path: steps.join("/"), entry };
    requirePlainFile(member);
    members.push(member);
    steps.forEach((_, i) => paths.add(steps.slice(0, i + 1).join("/")));
    bytes += entry.uncompressedSize;
    if (paths.size > MAX_FROZEN_FILES || bytes > MAX_FROZEN_BYTES) throw tooLargeUnpacked();
  }
  return members;
}

/** macOS and Info-ZIP write UTF-8 without saying so, and macOS parts an accent from its letter. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
}

function stepsOf(name: string): string[] {
  const steps = name.split("/").filter((step) => step !== "" && step !== ".");
  if (steps.length > DEEPEST) throw new InputError(`its folders are more than ${DEEPEST} deep.`);
  const isInside = steps.every((step) => frozenPathSchema.safeParse(step).success);
  if (isInside && !/^(\/|[a-z]:)/i.test(name)) return steps;
  throw new InputError(
    `the path ${quote(name)} leads outside the zip. Zip the bot's folder, with nothing from above it.`,
  );
}

function requirePlainFile({ path, entry }: Member): void {
  if ((modeOf(entry) & MODE.type) === MODE.link)
    throw new InputError(`${quote(path)} is a link. Put a copy of the file in its place.`);
  if (entry.isEncrypted())
    throw new InputError("this zip has a password. Make it again without one.");
  if (!READABLE_METHODS.includes(entry.compressionMethod)) {
    throw new InputError(
      `${quote(path)} is packed by a method that Ergon cannot read. Make the zip again with the usual one, Deflate.`,
    );
  }
}

/** yauzl ends a stream that outgrows its stated size, but leaves the checksum to its caller. */
async function read(zip: ZipFile, { path, entry }: Member): Promise<Buffer> {
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error(`${quote(path)} fails its checksum`);
  return bytes;
}

function write({ path, entry }: Member, bytes: Buffer, folder: string): void {
  const file = join(folder, path);
  const mode = modeOf(entry) & MODE.executable ? 0o755 : 0o644;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes, { flag: "wx", mode });
  } catch (error) {
    if (!["EEXIST", "ENOTDIR"].includes(errorCode(error) ?? ""))
      throw fileError(quote(path), "unpack", error);
    throw new InputError(`the name ${quote(path)} is used twice in this zip. Make it again.`);
  }
}

function modeOf({ externalFileAttributes }: Entry): number {
  return externalFileAttributes >>> 16;
}

function tooLargeUnpacked(): InputError {
  return new InputError(
    `unpacked, it would pass the limit of ${MAX_FROZEN_FILES} files and ${MAX_FROZEN_BYTES / MEGABYTE} MB. Zip only what the bot needs.`,
  );
}

function whyUnreadable(bytes: Buffer, error: unknown): string {
  const head = bytes.toString("latin1", 0, 64);
  if (head === "") return "this file is empty. Hand it in again.";
  if (head.startsWith("PK"))
    return `this zip is damaged or cut short (${messageOf(error).replace(/\.( .*)?$/, "")}). Make it again.`;
  const format = OTHER_FORMATS.find(([start]) => start.test(head))?.[1];
  return `this is ${format ? `${format}, and ` : ""}not a zip, whatever its name says. Put the bot in a zip.`;
}
