import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";

/** Beyond plain and quoted words, only the shell can tell what a line will run. */
const NEEDS_A_SHELL = /[;&|<>()$`*?~\n\\%]|^\s*\w+=/;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const SCRIPT = /^[^-].*\.(py|[cm]?[jt]s|sh|rb|lua|pl|php|jar|java)$/i;
const PLAIN_PYTHON = /^python3[\d.]*(?: -u)? (?:\.\/)?([\w-]+\.py)(?: [\w=. -]*)?$/;

/** The words of a simple command line, and none for any other. */
export function wordsOf(line: string): string[] {
  if (NEEDS_A_SHELL.test(line)) return [];
  return (line.match(WORD) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** A name for a bot that has only a command line: its script's, or else its program's. */
export function namingWord(line: string): string {
  const words = wordsOf(line);
  return words.find((word) => SCRIPT.test(word)) ?? words[0] ?? "cmd";
}

/** The file that a bot.yaml runs, if it builds nothing and only says `python3 main.py`. */
export function pythonMainOf({ run, build }: { run: string; build?: string }): string | undefined {
  return build === undefined ? PLAIN_PYTHON.exec(run)?.[1] : undefined;
}

/** Finds the missing file in `python3 bot.py` or `java -jar bot.jar`, before it can cost a match. */
export function requireScript(source: string, line: string, folder: string): void {
  const script = wordsOf(line)
    .slice(1)
    .find((word) => !word.startsWith("-"));
  if (script === undefined || !SCRIPT.test(script) || existsSync(resolve(folder, script))) return;
  throw new InputError(`${source}: there is no file ${quote(script)} to run. Check the path.`);
}
