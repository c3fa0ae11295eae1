import { posix } from "node:path";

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
