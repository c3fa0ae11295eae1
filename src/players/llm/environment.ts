import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "dotenv";
import { oncePer } from "../../core/data.ts";
import { readBytes } from "../../files/disk.ts";
import { decodeText } from "../../core/text.ts";
import type { ModelOptions } from "./settings.ts";

const ENV_FILE = ".env";
const MAX_ENV_FILE_BYTES = 1024 * 1024;

/** The file stays out of `process.env`, which bots would inherit. */
const envFileOf = oncePer<ModelOptions, Record<string, string | undefined>>(() => {
  const file = resolve(ENV_FILE);
  // A folder of this name is usually a Python environment.
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory() !== false) return {};
  return parse(decodeText(readBytes(file, MAX_ENV_FILE_BYTES)));
});

/** From the environment, or else from `.env`. A blank one counts as not set. */
export function variable(name: string, options: ModelOptions): string | undefined {
  if (options.env) return unlessBlank(options.env[name]);
  return unlessBlank(process.env[name]) ?? unlessBlank(envFileOf(options)[name]);
}

function unlessBlank(value: string | undefined): string | undefined {
  return value?.trim() === "" ? undefined : value?.trim();
}
