import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

let root: string | undefined;

/** A path inside Ergon's own package, whether this runs from the source or from the build. */
export function installedPath(...parts: string[]): string {
  root ??= packageAbove(dirname(fileURLToPath(import.meta.url)));
  return join(root, ...parts);
}

/** The built form of `<name>.worker.ts`, which tsdown.config.ts must list. */
export function workerPath(name: string): string {
  return installedPath("dist", "node", `${name}.worker.js`);
}

function packageAbove(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  if (dirname(folder) === folder) throw new Error("Ergon cannot find its own package.json.");
  return packageAbove(dirname(folder));
}
