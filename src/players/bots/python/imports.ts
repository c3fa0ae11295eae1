import { posix } from "node:path";
import { textOf, type FrozenFile } from "../process/files.ts";

const IMPORT =
  /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import\b[ \t]*(\([^)]{0,2000}\)|[\w., \t]*)/gm;

/**
 * What a Python file imports, as far as its text shows, by paths from the bot's folder. So
 * `from plans.attack import rush` gives plans, plans/attack and plans/attack/rush.
 */
export function importedPaths(source: string, file: string): string[] {
  return [...source.matchAll(IMPORT)].flatMap(([, dots = "", from = "", list]) => {
    const base = dots ? posix.join(file, ...new Array<string>(dots.length).fill("..")) : "";
    const names = list.split(",").map((item) => /[\w.]+/.exec(item)?.[0] ?? "");
    return names.flatMap((name) => {
      const steps = `${from}.${name}`.split(".").filter(Boolean);
      return steps.map((_, i) => posix.join(base, ...steps.slice(0, i + 1)));
    });
  });
}

/** The path by which a file is imported, if it is Python's. */
export function moduleOf(file: string): string | undefined {
  return /^(.*?)(?:\/__init__)?\.py$/.exec(file)?.[1];
}

/** The main file and the modules that it imports: those which must compile for it to play. */
export function modulesInUse(files: readonly FrozenFile[], main: string): string[] {
  const used = new Set(files.filter(({ path }) => path === main));
  for (const file of used) {
    const imported = new Set<string | undefined>(importedPaths(textOf(file), file.path));
    for (const other of files) if (imported.has(moduleOf(other.path))) used.add(other);
  }
  return [...used].map(({ path }) => path);
}
