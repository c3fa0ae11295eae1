import { statSync } from "node:fs";
import { parseEnv } from "node:util";
import { oncePer } from "../../core/data.ts";
import { readBytes } from "../../files/disk.ts";
import { decodeText } from "../../files/text.ts";
import type { ModelOptions } from "./settings.ts";

const ENV_FILE = ".env";
const MAX_ENV_FILE_BYTES = 1024 * 1024;

/** The file stays out of `process.env`, which bots would inherit. */
const envFileOf = oncePer<ModelOptions, Record<string, string | undefined>>(() => {
  // A folder of this name is usually a Python environment.
  if (statSync(ENV_FILE, { throwIfNoEntry: false })?.isDirectory() !== false) return {};
  return parseEnvFile(decodeText(readBytes(ENV_FILE, MAX_ENV_FILE_BYTES)));
});

/** Line by line, because Node 20 loses the variable after a stray space or an indented comment. */
export function parseEnvFile(text: string): Record<string, string | undefined> {
  const lines = text.split(/[\r\n]/).map((line) => line.trim().replace(/^export\s+/, ""));
  const assignments = lines.filter((line) => /^\w+\s*=/.test(line));
  return Object.fromEntries(assignments.flatMap((line) => Object.entries(parseEnv(`${line}\n`))));
}

/** From the environment, or else from `.env`. A blank one counts as not set. */
export function variable(name: string, options: ModelOptions): string | undefined {
  if (options.env) return unlessBlank(options.env[name]);
  return unlessBlank(process.env[name]) ?? unlessBlank(envFileOf(options)[name]);
}

function unlessBlank(value: string | undefined): string | undefined {
  return value?.trim() === "" ? undefined : value?.trim();
}
