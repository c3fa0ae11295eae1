// Tells a program that this machine cannot start from a bot that starts and then crashes.
import { closeSync, constants, openSync, readSync } from "node:fs";
import { resolve } from "node:path";
import type { Exit } from "../child/child.ts";
import { wordsOf } from "./command.ts";
import { isShellScript } from "./files.ts";

const HEAD_BYTES = 4096;
const CANNOT_RUN = "A program that it runs is missing, or cannot run on this machine.";

/** What shells, loaders and runtimes say before any of the bot's own code has played. */
const COMPLAINTS: [RegExp, string][] = [
  [/Exec format error|cannot execute binary file/, "It was built for another kind of machine."],
  [
    /error while loading shared libraries|version `.*' not found|Library not loaded/,
    "It needs a library that this machine lacks.",
  ],
  [/UnsupportedClassVersionError/, "It was compiled for a newer Java than this machine has."],
  [
    /Could not find or load main class|Main method not found|no main manifest attribute|(Unable to access|Invalid or corrupt) jarfile|NoClassDefFoundError/,
    "Java cannot find its code.",
  ],
  [
    /^ModuleNotFoundError: |^Error.*: Cannot find (module|package) |cannot load such file|: can't open file |: No module named /m,
    "It needs a file or a package that is not there.",
  ],
  [
    /^(Syntax|Indentation|Tab)Error: (?!.*JSON)|: Syntax error: |: syntax error near |^error: (compilation failed|could not compile)|^# command-line-arguments/m,
    "It does not compile.",
  ],
];

const FOREIGN_FORMATS: [RegExp, string, NodeJS.Platform][] = [
  [/^4d5a/, "Windows", "win32"],
  [/^(c[ef]faedfe|cafebabe)/, "macOS", "darwin"],
  [/^7f454c46/, "Linux", "linux"],
];

export interface FailedStart {
  exit: Exit;
  errorOutput: string;
  /** The command line, if it has one, and the folder in which that ran. */
  line?: string;
  folder: string;
}

/** Why it could not start, if that is no fault of its play. */
export function startFault({
  exit,
  errorOutput,
  line = "",
  folder,
}: FailedStart): string | undefined {
  const [program = "", ...rest] = wordsOf(line);
  const isShellsVerdict = exit.code === 126 || exit.code === 127;
  return (
    [program, ...rest].map((word) => lineEndFault(word, folder)).find(Boolean) ??
    (program.includes("/") ? formatFault(program, folder) : undefined) ??
    (exit.code === 0 ? undefined : COMPLAINTS.find(([words]) => words.test(errorOutput))?.[1]) ??
    (isShellsVerdict ? (interpreterFault(program, folder) ?? CANNOT_RUN) : undefined)
  );
}

function lineEndFault(file: string, folder: string): string | undefined {
  const head = headOf(resolve(folder, file));
  if (!head || !isShellScript(file, head) || !head.includes("\r\n")) return undefined;
  return `${file} has Windows line endings (CRLF), which a shell cannot read. Save it with LF.`;
}

function formatFault(program: string, folder: string): string | undefined {
  const head = headOf(resolve(folder, program));
  if (!head || process.platform === "win32") return undefined;
  if (head.length === 0) return `${program} is empty.`;
  if (head.toString("latin1").startsWith("#!")) {
    return /^.*\r\n/.test(head.toString("latin1"))
      ? `${program} has Windows line endings (CRLF), which spoil its first line. Save it with LF.`
      : undefined;
  }
  const [, system, platform] = FOREIGN_FORMATS.find(([m]) => m.test(head.toString("hex"))) ?? [];
  if (platform === process.platform) return undefined;
  if (system) return `${program} was built for ${system}. Give bot.yaml a build command instead.`;
  return head.includes(0)
    ? `${program} is in no format that this machine can execute.`
    : `${program} has no first line that names its interpreter, such as #!/usr/bin/env python3.`;
}

function interpreterFault(program: string, folder: string): string | undefined {
  const head = headOf(resolve(folder, program))?.toString("latin1") ?? "";
  const [, interpreter] = /^#!\s*(\S+)/.exec(head) ?? [];
  if (head.startsWith("\x7fELF"))
    return `${program} cannot run on this machine. It may have been built for another one.`;
  if (!interpreter || headOf(interpreter)) return undefined;
  return `The first line of ${program} names ${interpreter}, which is not installed.`;
}

function headOf(file: string): Buffer | undefined {
  try {
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const head = Buffer.alloc(HEAD_BYTES);
      return head.subarray(0, readSync(descriptor, head, 0, HEAD_BYTES, 0));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Most words of a command line are not files.
    return undefined;
  }
}
