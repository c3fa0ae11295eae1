// Tournaments of duel, stored in a folder, without replays unless a line says otherwise.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createBot, duel, tournament, type KitLanguage, type TournamentOptions } from "ergon-arena";
import { printed, startRedis } from "../../test/support/redis.ts";
import { CLI, processMs, report } from "../measure.ts";

const BUILT_IN = { players: ["charger", "sniper", "bomber"], pairs: 4000 };
const PRINT_PEAK = `data:text/javascript,process.on("exit",()=>console.log("\\n"+process.resourceUsage().maxRSS))`;

const folder = mkdtempSync(join(tmpdir(), "ergon-bench-"));
const newFolder = (): string => mkdtempSync(join(folder, "league-"));

/** In matches a second. `warm` leaves out the first third, in which each thread compiles the game. */
interface Speed {
  whole: number;
  warm: number;
}

async function speedOf(options: Omit<TournamentOptions, "game">): Promise<Speed> {
  const marks: { at: number; done: number }[] = [];
  const startedAt = performance.now();
  const { matches, firstForfeits } = await tournament({
    game: "duel",
    seed: 1,
    out: newFolder(),
    replays: false,
    onProgress: ({ done }) => marks.push({ at: performance.now(), done }),
    ...options,
  });
  if (firstForfeits.length > 0) throw new Error(`A bot forfeited: ${firstForfeits[0].detail}`);
  const [from, to] = [
    marks.find(({ done }) => done > matches / 3) ?? marks[0],
    marks[marks.length - 1],
  ];
  return {
    whole: (1000 * matches) / (performance.now() - startedAt),
    warm: (1000 * (to.done - from.done)) / (to.at - from.at),
  };
}

/** Redis and the workers share this machine's cores with the league. */
async function speedThroughQueue(workers: number): Promise<Speed> {
  const redis = await startRedis();
  const children = Array.from({ length: workers }, () =>
    spawn(process.execPath, [CLI, "worker", "--queue", redis.url, "--workers", "1"]),
  );
  try {
    await Promise.all(children.map((child) => printed(child, "is ready")));
    return await speedOf({ ...BUILT_IN, queue: redis.url });
  } finally {
    await Promise.all(children.filter((child) => child.kill()).map((child) => once(child, "exit")));
    await redis.kill();
  }
}

function peakMegabytes(matches: number): number {
  const league = ["tournament", "duel", "charger", "sniper", "--pairs", String(matches / 2)];
  const args = ["--import", PRINT_PEAK, CLI, ...league, "--no-replay", "--out", newFolder()];
  const output = execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" });
  return Number(output.trim().split("\n").at(-1)) / 1024;
}

async function builtInBots(): Promise<Speed> {
  const one = await speedOf({ ...BUILT_IN, workers: 1 });
  const two = await speedOf({ ...BUILT_IN, workers: 2 });
  report("24,000 matches of built-in bots, one thread", one.whole, "matches/s");
  report("the same on two threads", two.whole, "matches/s", { atLeast: 1000 });
  report("two threads against one, once warm", two.warm / one.warm, "times", { atLeast: 1.7 });
  report("the same from start to report", two.whole / one.whole, "times");
  return two;
}

async function queue(local: Speed): Promise<void> {
  const { whole } = await speedThroughQueue(2);
  report("24,000 matches through Redis, two workers of one thread", whole, "matches/s");
  report("that against two local threads", (100 * whole) / local.whole, "%", { atLeast: 70 });
}

async function starterBots(what: string, language: KitLanguage, pairs: number): Promise<void> {
  const [bot] = createBot(duel, newFolder(), language);
  for (const sandbox of [false, true]) {
    const { whole } = await speedOf({ players: [bot, "sniper"], pairs, sandbox, workers: 2 });
    report(
      `the starter ${what} against sniper, ${sandbox ? "sandboxed" : "trusted"}`,
      whole,
      "matches/s",
    );
  }
}

function memory(): void {
  const [small, large] = [10_000, 100_000].map(peakMegabytes);
  report("peak memory for 10,000 matches", small, "MB");
  report("peak memory for 100,000 matches", large, "MB", { atMost: Math.round(1.2 * small) });
}

/** Whole processes, each the best of three. */
function commands(): void {
  const seconds = (words: () => string[]): number =>
    Math.min(...[1, 2, 3].map(() => processMs([CLI, ...words()], 1))) / 1000;
  const cup = (pairs: number, out: string): string[] => [
    ...`tournament duel charger sniper bomber --pairs ${pairs} --seed 1 --out`.split(" "),
    out,
  ];
  let out = "";
  report(
    "ergon tournament, 6 matches",
    seconds(() => cup(1, newFolder())),
    "s",
  );
  const played = seconds(() => cup(500, (out = newFolder())));
  report("ergon tournament, 3,000 matches with replays", 3000 / played, "matches/s");
  report("ergon verify of that folder", 3000 / seconds(() => ["verify", out]), "matches/s");
  const alone = seconds(() => ["verify", out, "--workers", "1"]);
  report("the same on one thread", 3000 / alone, "matches/s");
}

const skip = (error: unknown): void => console.log(`  Not measured: ${(error as Error).message}`);

try {
  commands();
  await queue(await builtInBots()).catch(skip);
  await starterBots("script", "ts", 250);
  await starterBots("Python bot", "python", 250).catch(skip);
  memory();
} finally {
  rmSync(folder, { recursive: true });
}
