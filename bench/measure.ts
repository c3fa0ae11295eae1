import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { playMatch, type Game } from "ergon-arena";

export const CLI = fileURLToPath(new URL("../dist/node/ergon.js", import.meta.url));

export interface Target {
  atMost?: number;
  atLeast?: number;
}

export function report(
  what: string,
  value: number,
  unit: string,
  { atMost, atLeast }: Target = {},
): void {
  const missed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity);
  const goal = atMost === undefined ? `at least ${atLeast ?? ""}` : `at most ${atMost}`;
  const target =
    (atMost ?? atLeast) === undefined ? "" : `  (target: ${goal}${missed ? "; MISSED" : ""})`;
  const shown = Number(value.toPrecision(3)).toLocaleString("en");
  console.log(`  ${what.padEnd(58)} ${shown.padStart(9)} ${unit}${target}`);
}

/** Whole matches on this thread, after a fifth as many to warm up. */
export async function reportMatchRate(
  game: Game,
  players: string[],
  matches: number,
): Promise<void> {
  async function secondsFor(seeds: number): Promise<number> {
    const start = performance.now();
    for (let seed = 0; seed < seeds; seed++) await playMatch({ game, seed, players });
    return (performance.now() - start) / 1000;
  }
  await secondsFor(matches / 5);
  const rate = matches / (await secondsFor(matches));
  report(`${players.join(" against ")}, one core, no replay`, rate, "matches/s");
}

export function timeMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The least that `round` returns in the time given. Noise only ever slows a round. */
export function bestWithin(budgetMs: number, round: () => number): number {
  let best = round();
  for (const end = performance.now() + budgetMs; performance.now() < end;)
    best = Math.min(best, round());
  return best;
}

/** The median wall time of a whole Node process. */
export function processMs(args: readonly string[], runs: number, cwd?: string): number {
  const once = (): number =>
    timeMs(() => execFileSync(process.execPath, args, { cwd, stdio: "ignore" }));
  return median(Array.from({ length: runs }, once));
}

export function bytesInUse(): number {
  // Buffers are freed by the collection after the one that finds them dead.
  for (let pass = 0; pass < 3; pass++) gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
