import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readReplay } from "../../src/files/replay-reader.ts";
import { startWorker, sweep, tune, verifyLeague } from "../../src/league/public.ts";
import { budgetOf, FEWEST_MATCHES, matchesIn } from "../../src/league/tune/budget.ts";
import { parseRanges, valueAt } from "../../src/league/tune/ranges.ts";
import { tunedPlayer, tuningText } from "../../src/league/tune/verdict.ts";
import { scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { startRedis } from "../support/redis.ts";
import { IDLE_SCRIPT, replaysIn, run } from "./league.test-kit.ts";

/** A duel that the focused phaser wins. This bot switches to it less often the more it misses aim=0.8, depth=3. */
const AIMER = `export default ({ params: { aim, depth = 3 }, random }) =>
  random() < Math.hypot(aim - 0.8, (depth - 3) / 10) ? {} : { weapon: "focused" };`;

const aimer = () => join(scratch({ "aimer.js": AIMER }), "aimer.js");
const QUICK = {
  game: "duel",
  set: ["time.maxTurns=2", "arena.spawnHeadingSpreadDegrees=0", "phaser.focused.range=1000"],
  seed: 1,
};
const small = () => ({
  ...QUICK,
  bot: aimer(),
  against: ["idle"],
  params: ["aim=0:1"],
  matches: 60,
});

test("it finds a known optimum, and shows on fresh seeds that it is stronger", async () => {
  const params = ["aim=0:1", "depth=0:10:1"];
  const result = await tune({
    ...small(),
    bot: `${aimer()},aim=0.3`,
    params,
    matches: 1200,
    workers: 1,
  });

  expect(result).toMatchObject({ status: "finished", start: { aim: 0.3, depth: 5 } });
  expect(result.matches).toSatisfy((matches) => matches > 1190 && matches <= 1200);
  expect(Math.abs(result.best.aim - 0.8)).toBeLessThan(0.08);
  expect(result.best.depth).toBe(3);
  expect(result.elo! - result.error!).toBeGreaterThan(0);
  expect(result.against[0].best.low).toBeGreaterThan(result.against[0].start.high!);
  expect(result.gain!.mean).toBeCloseTo(
    result.against[0].best.mean - result.against[0].start.mean,
    4,
  );
  expect(tuningText({ ...result, elo: 0 })[0]).toBe(
    "aimer,aim=0.3 is stronger with the tuned values.",
  );
  expect(tunedPlayer(result)).toMatch(/aimer.js,aim=0\.\d+,depth=3$/);
});

test("a stopped tuning goes on to the result of an unbroken one, and a longer one extends it", async () => {
  const out = join(scratch(), "out");
  const options = {
    ...small(),
    bot: `${aimer()},depth=2`,
    against: ["idle", "still=idle"],
    workers: 1,
  };
  const stop = new AbortController();
  const onProgress = ({ done }: { done: number }) => done > 20 && stop.abort();
  const stopped = await tune({ ...options, out, signal: stop.signal, onProgress });
  const resumed = await tune({ ...options, out });
  const replays = await Promise.all(replaysIn(out).map((file) => readReplay(file)));
  const seedsOf = (isTest: boolean) =>
    replays
      .filter(({ header }) => header.players.some(({ name }) => /best|start/.test(name)) === isTest)
      .map(({ header }) => header.seed);
  const longer = await tune({ ...options, out, matches: 90 });

  expect(stopped).toMatchObject({ status: "interrupted", steps: 1, elo: null });
  expect({ ...resumed, played: 0, out: null }).toEqual({
    ...(await tune({ ...options, workers: 2 })),
    played: 0,
  });
  expect(stopped.played + resumed.played).toBe(resumed.matches);
  expect(seedsOf(true).filter((seed) => seedsOf(false).includes(seed))).toEqual([]);
  expect([seedsOf(true).length, seedsOf(false).length]).toEqual([24, 32]);
  expect(longer.path.slice(0, 3)).toEqual(resumed.path);
  expect(longer.played).toBeLessThanOrEqual(longer.matches - 32);
  expect((await verifyLeague(out)).status).toBe("verified");
});

test.skipIf(!program("redis-server"))("through the queue it gives what it gives here", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.kill());
  const worker = await startWorker({ queue: redis.url, workers: 1, trust: true });
  onTestFinished(() => worker.close());
  const options = { ...small(), matches: 30 };

  expect(await tune({ ...options, queue: redis.url })).toEqual(
    await tune({ ...options, workers: 1 }),
  );
});

test("a bot that reads no parameter is told so", async () => {
  const cwd = scratch({ "deaf.js": IDLE_SCRIPT });
  const line =
    "tune duel ./deaf.js --against idle --param aim=0:1 --matches 10 --set time.maxTurns=1 --json";
  const result = (await run(line, { cwd })).json();

  expect(result).toMatchObject({ best: { aim: 0.5 }, elo: 0, player: "./deaf.js,aim=0.5" });
  expect(tuningText(result).join(" ")).toMatch(
    /^No change of value made any difference.*params\.aim/,
  );
});

test.each([
  [{ params: ["aim"] }, "Write name=from:to"],
  [{ params: ["aim=1:0"] }, "Swap its ends."],
  [{ params: ["aim=0:0,5"] }, "Write 0.5"],
  [{ params: ["aim=0:1:2"] }, "the step must be above 0, and at most 1."],
  [{ params: ["aim=0:1e300"] }, "too many digits"],
  [{ params: ["2x=0:1"] }, "is not a parameter's name"],
  [{ params: ["aim=0:1", "aim=0:2"] }, "names aim twice"],
  [{ bot: "sniper" }, "takes no parameters"],
  [{ against: [] }, "against must have at least 1"],
  [{ matches: 9 }, "matches must be at least 10"],
])("%j is refused", async (options, cause) => {
  await expect(tune({ ...small(), ...options })).rejects.toThrow(cause);
});

test("a start outside its range is refused", async () => {
  await expect(tune({ ...small(), bot: `${aimer()},aim=7` })).rejects.toThrow(
    "aim=7, which is not in --param aim=0:1",
  );
});

test("a budget is never passed, is nearly used up, and has a search and a test", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: FEWEST_MATCHES, max: 5000 }),
      fc.integer({ min: 1, max: 300 }),
      (matches, trials) => {
        const budget = budgetOf(matches, trials);
        expect(matches - matchesIn(budget)).toSatisfy((left) => left >= 0 && left < 6);
        expect(Math.min(...Object.values(budget))).toBeGreaterThan(0);
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ["x=-0.3:0.3:0.1", [-0.3, 0, 0.3]],
  ["x=1:8:2", [1, 5, 7]],
  ["x=0:0.003", [0, 0.0015, 0.003]],
])("%s has plain values within its range", (written, values) => {
  const [range] = parseRanges([written]);
  expect([0, 0.5, 1].map((place) => valueAt(range, place))).toEqual(values);
});

test("a sweep varies a bot's parameter, and a finer one plays only its new values", async () => {
  const out = join(scratch(), "out");
  const options = { ...QUICK, players: ["idle", aimer()], pairs: 2, workers: 1, out };
  const { points } = await sweep({ ...options, vary: ["params.aim=-1,0.8"] });
  const finer = await sweep({ ...options, vary: ["players.1.params.aim=-1,0.5,0.8"] });

  expect(points.map(({ players }) => [players![1].name, players![1].winRate.mean])).toEqual([
    ["aimer", 0],
    ["aimer", 1],
  ]);
  expect(finer).toMatchObject({ matches: 12, played: 4 });
  expect(readFileSync(join(out, "results.csv"), "utf8")).toMatch(
    /^players.1.params.aim,seeds,idle wins,/,
  );
  expect((await verifyLeague(out)).status).toBe("verified");
});

test.each([
  ["params.aim=1,2", "only a bot of your own takes parameters"],
  ["players.0.params.aim=1,2", '"sniper" takes no parameters'],
  ["players.2.params.aim=1,2", "has 2 players, numbered from 0"],
])("a sweep of built-in bots refuses %s", async (vary, cause) => {
  await expect(sweep({ game: "duel", players: ["sniper", "idle"], vary: [vary] })).rejects.toThrow(
    cause,
  );
});
