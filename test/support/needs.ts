import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path of the first of these programs that is on PATH, for `describe.skipIf(!program(…))`.
 * A missing one is reported loudly, and is a failure under CI.
 */
export function program(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(canRun);
  if (found) return found;
  if (process.env.CI)
    throw new Error(`${names[0]} is not installed, and CI must not skip its tests.`);
  process.stderr.write(`\nSKIPPING the tests that need ${names[0]}: it is not installed.\n`);
  return undefined;
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
