// A world must play alike on any number of threads, and a thread's death must be an error.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as built from "ergon-arena";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadScenario } from "../../src/files/scenario.ts";
import { takeJob } from "../../src/games/forage/engine/kernels.ts";
import { forage } from "../../src/games/forage/game.ts";
import { ThreadPool } from "../../src/simulation/threads/pool.ts";
import { ergon, ROOT, scratch, startErgon } from "../support/cli.ts";

/** The built-in scenario, grown at the same density. */
function crowd(agents: number) {
  const side = Math.round(128 * Math.sqrt(agents / 50));
  const populations = [
    { blueprint: "human", count: agents },
    { blueprint: "bush", count: agents / 2 },
  ];
  return { world: { width: side, height: side }, populations };
}

describe("a world whose every block is played from a clone, the last first,", () => {
  const clones = {
    leastRows: 1,
    share(job, blocks) {
      const play = takeJob(structuredClone(job));
      for (let block = blocks - 1; block >= 0; block--) play(block);
    },
  };

  function expectAlike(game, options, turns: number, meddle?) {
    const course = (threads) => {
      const world = game.create({ seed: 3, ...options, threads });
      return Array.from({ length: turns }, (_, turn) => {
        meddle?.(world, turn);
        const { events } = world.step(options.players ? [{ policy: { lowEnergy: 45 } }] : []);
        return JSON.stringify([world.hash(), world.ledger(), events]);
      });
    };
    expect(course(clones)).toEqual(course(undefined));
  }

  const examples = readdirSync(join(ROOT, "examples/ecology")).map((name) => `ecology/${name}`);
  test.each([...examples, "plugins/cattle.yaml"])("plays %s as one thread does", async (name) => {
    const { game, config } = await loadScenario(forage, { file: join(ROOT, "examples", name) });
    expectAlike(game, { config }, 12);
  });

  test.each([1, 2])("plays several blocks under rules %d as one thread does", (rules) => {
    expectAlike(forage.withRules(rules), { config: crowd(9000) }, 4);
  });

  test("follows a tribe's policy", () => expectAlike(forage, { players: 2 }, 6));

  test("follows a change in mid-run, and one that the scenario holds", () => {
    const changes = [{ tick: 25, set: { "blueprints.bush.harvestable.harvestRadius": 30 } }];
    expectAlike(forage, { config: { changes } }, 8, (world, turn) => {
      if (turn === 4) world.change({ "blueprints.human.motion.walkSpeed": 5 });
    });
  });
});

describe("a large simulation", () => {
  const breeders = {
    ...crowd(30_000),
    blueprints: {
      human: {
        breeding: { atEnergy: 40, childEnergy: 15, matureTicks: 0 },
        heredity: { traits: { "intelligence.senseRadius": { spread: 5, min: 1, max: 90 } } },
      },
    },
  };

  test.each([
    ["from the start", crowd(60_000)],
    ["through its births", breeders],
  ])("that is large %s writes the same files with any --workers", async (_, scenario) => {
    const run = async (workers: string) => {
      const cwd = scratch({ "large.json": JSON.stringify(scenario) });
      const flags = ["--ticks", "30", "--seed", "1", "--csv", "run.csv", "--json"];
      const done = await ergon(["sim", "large.json", ...flags, "--workers", workers], { cwd });
      expect(done.code, done.stderr).toBe(0);
      return { summary: done.json(), csv: readFileSync(join(cwd, "run.csv"), "utf8") };
    };
    const alone = await run("1");
    expect(alone.summary.alive + alone.summary.dead).toBeGreaterThan(new ThreadPool(2).leastRows);
    expect(await run("3")).toEqual(alone);
  });

  test("leaves a world that can be played on once its threads have gone", async () => {
    const options = { game: built.forage, seed: 1, config: crowd(50_000), ticks: 10 };
    const hashAfter = async (workers: number) => {
      const { world } = await built.simulate({ ...options, workers });
      world.step([]);
      return world.hash();
    };
    expect(await hashAfter(2)).toBe(await hashAfter(1));
  });

  test("stops at Ctrl-C with its summary so far", async () => {
    const cwd = scratch({ "large.json": JSON.stringify(crowd(50_000)) });
    const flags = ["--ticks", "1000000", "--workers", "2"];
    const { child, output, done } = startErgon(["sim", "large.json", ...flags], { cwd });
    await expect.poll(() => output.stderr, { timeout: 60_000 }).toContain("ticks");
    child.kill("SIGINT");
    expect(await done).toMatchObject({ code: 130, stdout: expect.stringContaining("Hash:") });
  });
});

test.each([0, 1.5, "2"])("simulate refuses %j workers", async (workers) => {
  await expect(built.simulate({ game: built.forage, seed: 1, workers })).rejects.toThrow(
    "workers must be a whole number from 1",
  );
});

describe("a helper", () => {
  /** Offers jobs of two blocks until a helper has claimed one, on which it runs this code. */
  function shareWithHelper(code: string): Int32Array {
    const script = `
      import { BroadcastChannel, workerData } from "node:worker_threads";
      new BroadcastChannel(workerData).onmessage = ({ data: { job, counters } }) => {
        if (Atomics.add(counters, 0, 1) >= 2) return;
        Atomics.store(job, 0, 1);
        ${code}
      };`;
    const pool = new ThreadPool(2, join(scratch({ "helper.mjs": script }), "helper.mjs"));
    onTestFinished(() => pool.close());
    const marks = new Int32Array(new SharedArrayBuffer(8));
    while (Atomics.load(marks, 0) === 0) pool.share(marks, 2, () => Atomics.wait(marks, 0, 0, 20));
    return marks;
  }

  test("that is slow is waited for", () => {
    const slow = "Atomics.wait(job, 1, 0, 300); job[1] = 7; Atomics.add(counters, 1, 1);";
    expect(shareWithHelper(slow)[1]).toBe(7);
  });

  test.each([
    ['throw new Error("no such row")', "no such row"],
    ["process.exit(9)", "it exited with code 9"],
  ])("that ends by %s in the middle of a block is an error", (code, cause) => {
    expect(() => shareWithHelper(code)).toThrow(`A thread of the simulation has failed: ${cause}`);
  });
});
