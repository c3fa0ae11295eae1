// The frozen copy of a process bot's files.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import * as z from "zod";
import { InputError } from "../../../core/errors.ts";
import { onFile, readBytes } from "../../../files/disk.ts";
import { isLeagueFolder } from "../../../files/league-folder.ts";
import { MAX_FROZEN_BYTES, MAX_FROZEN_FILES, MEGABYTE } from "../options.ts";

const NEVER_FROZEN = /^\.|^(__pycache__|replays)$/;
const PROGRAM = /^(#!|\x7fELF)/;
const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
const LONGEST_FIRST_LINE = 256;
const UNSAFE_NAME = process.platform === "win32" ? /^\.{0,2}$|[\\:\0]/ : /^\.{0,2}$|\0/;

export const frozenPathSchema = z
  .string()
  .refine(
    (path) => !path.split("/").some((name) => UNSAFE_NAME.test(name)),
    "must stay inside the bot's folder.",
  );

export const frozenFileSchema = z.object({
  path: frozenPathSchema,
  base64: z.string(),
  executable: z.boolean(),
});

export type FrozenFile = z.infer<typeof frozenFileSchema>;

/** Whether a file or folder of this name stays behind when the folder around it is frozen. */
export function staysBehind(name: string): boolean {
  return NEVER_FROZEN.test(name);
}

/** Gathers files from one folder, within the limits. */
export class Freezer {
  readonly files: FrozenFile[] = [];
  private bytes = 0;
  private entries = 0;

  /** `skipsBuilt` leaves out the folders that a build tool has marked as its own. */
  constructor(
    private readonly root: string,
    private readonly shownAs: string,
    private readonly skipsBuilt = false,
  ) {}

  addFile(path: string): void {
    const file = join(this.root, path);
    const { size, mode } = onFile(file, "read", () => statSync(file));
    this.count(size);
    const base64 = readBytes(file, MAX_FROZEN_BYTES).toString("base64");
    this.files.push({ path, base64, executable: (mode & 0o100) !== 0 });
  }

  addFolder(path = ""): void {
    const folder = join(this.root, path);
    this.count(0);
    for (const name of onFile(folder, "read", () => readdirSync(folder)).sort()) {
      if (staysBehind(name) || this.isToolsFolder(join(folder, name))) continue;
      const child = path === "" ? name : `${path}/${name}`;
      const real = this.realPathOf(child);
      const kind = statSync(real);
      if (kind.isFile()) this.addFile(child);
      else if (kind.isDirectory() && !`${realpathSync(folder)}${sep}`.startsWith(`${real}${sep}`))
        this.addFolder(child);
    }
  }

  private isToolsFolder(path: string): boolean {
    const holds = (name: string): boolean => existsSync(join(path, name));
    return (
      isLeagueFolder(path) || holds("pyvenv.cfg") || (this.skipsBuilt && holds("CACHEDIR.TAG"))
    );
  }

  private realPathOf(path: string): string {
    const shown = join(this.shownAs, path);
    const real = onFile(shown, "read", () => realpathSync(join(this.root, path)));
    const steps = relative(realpathSync(this.root), real).split(sep);
    if (!steps.some((step) => step.startsWith(".") || step.endsWith(":"))) return real;
    throw new InputError(
      `${shown}: this is a link to something hidden, or outside the bot's folder. Put a copy in its place.`,
    );
  }

  private count(bytes: number): void {
    this.bytes += bytes;
    if (++this.entries <= MAX_FROZEN_FILES && this.bytes <= MAX_FROZEN_BYTES) return;
    throw new InputError(
      `${this.shownAs}: a bot may hold ${MAX_FROZEN_FILES} files and ${MAX_FROZEN_BYTES / MEGABYTE} MB, ` +
        "and this holds more. Give it a folder with nothing else in it.",
    );
  }
}

export function textOf({ base64 }: FrozenFile): string {
  return Buffer.from(base64, "base64").toString();
}

export function fingerprint(content: unknown): string {
  return createHash("sha256").update(JSON.stringify(content)).digest("hex");
}

/** Takes checked paths and an empty folder. It makes no links, so nothing can lead outside. */
export function unpack(files: readonly FrozenFile[], folder: string): void {
  for (const { path, base64, executable } of files) {
    const file = join(folder, path);
    const bytes = withUnixLineEnds(path, Buffer.from(base64, "base64"));
    // A zip or a checkout made on Windows has lost the mark.
    const mode = executable || PROGRAM.test(headOf(bytes)) ? 0o755 : 0o644;
    onFile(file, "write", () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes, { flag: "wx", mode });
    });
  }
}

/** Lets a lone file's copy find what lies beside the original, apart from hidden files. */
export function linkNeighbours(home: string, copy: string): void {
  for (const name of existsSync(home) ? readdirSync(home) : []) {
    const neighbour = join(home, name);
    if (staysBehind(name) || existsSync(join(copy, name))) continue;
    try {
      symlinkSync(neighbour, join(copy, name), statSync(neighbour).isFile() ? "file" : "junction");
    } catch {
      // Windows lets few users link a file. The modules that it imports are copies in any case.
    }
  }
}

export function isShellScript(path: string, bytes: Buffer): boolean {
  return /\.(ba)?sh$/i.test(path) || /^#!.*\b(ba|da|k|z)?sh\b/.test(headOf(bytes));
}

/** A shell takes the CR of a CRLF for part of a word, as the kernel does in any script's #! line. */
function withUnixLineEnds(path: string, bytes: Buffer): Buffer {
  const isScript = isShellScript(path, bytes) || headOf(bytes).startsWith("#!");
  if (!isScript || process.platform === "win32" || bytes.includes(0)) return bytes;
  const text = bytes.toString("latin1").replace(BYTE_ORDER_MARK, "");
  return Buffer.from(/^.*\r\n/.test(text) ? text.replaceAll("\r\n", "\n") : text, "latin1");
}

function headOf(bytes: Buffer): string {
  return bytes.toString("latin1", 0, LONGEST_FIRST_LINE).replace(BYTE_ORDER_MARK, "");
}
