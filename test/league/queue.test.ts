import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Batch } from "../../src/league/play/batch.ts";
import { pack } from "../../src/league/play/payload.ts";
import { compare, sweep, tournament, verifyLeague } from "../../src/league/public.ts";
import { QueueExecutor } from "../../src/league/queue/queue-executor.ts";
import { duel } from "../../src/portable.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { MOCK_KEY, MOCK_KEYS, mockProvider } from "../support/mock-provider.ts";
import { program } from "../support/needs.ts";
import { printed, startRedis } from "../support/redis.ts";
import { byName, pythonBot, replaysIn, run, SHORT, start, until } from "./league.test-kit.ts";

async function redisServer(...settings: string[]) {
  const redis = await startRedis(...settings);
  onTestFinished(() => redis.kill());
  return redis;
}

/** It has an empty folder of its own to work in. */
async function worker(url: string, flags = "", env = {}) {
  const started = start(`worker --queue ${url} --workers 1 ${flags}`.trim(), { env });
  await printed(started.child, "is ready");
  return started;
}

describe.skipIf(!program("redis-server"))("through Redis", () => {
  test("a killed worker and a restart of Redis leave the standings of a local run", async () => {
    const redis = await redisServer();
    const [doomed, survivor] = await Promise.all([worker(redis.url), worker(redis.url)]);
    const out = join(scratch(), "cup");
    const options = { game: "duel", players: ["charger", "sniper", "random"], pairs: 40, seed: 8 };
    const mishaps = [
      () => doomed.child.kill("SIGKILL"),
      () => redis.kill().then(() => redis.start()),
    ];
    let happened = 0;

    const queued = await tournament({
      ...options,
      out,
      queue: redis.url,
      onProgress({ done }) {
        if (done > 15 * (happened + 1) && happened < mishaps.length) void mishaps[happened++]();
      },
    });
    survivor.child.kill("SIGTERM");

    expect([happened, queued.played]).toEqual([2, 240]);
    expect(queued.standings).toEqual((await tournament(options)).standings);
    expect(await verifyLeague(out)).toMatchObject({
      status: "verified",
      matches: 240,
      replays: 240,
    });
    expect((await survivor.done).code).toBe(0);
  });

  test("a worker refuses a script that cannot play in its sandbox, and nothing is rated", async () => {
    const { url: queue } = await redisServer();
    await worker(queue);
    const folder = scratch({ "bot.js": 'import "node:fs"; export default () => ({});' });

    const playing = tournament({ game: "duel", players: [folder, "idle"], sandbox: false, queue });

    await expect(playing).rejects.toThrow(`cannot import Node's module "node:fs"`);
  });

  test("compare and sweep give what they give locally, though every reply comes twice", async () => {
    const { url: queue } = await redisServer();
    const [spy, echo] = [new Redis(queue), new Redis(queue)];
    const monitor = await spy.monitor();
    onTestFinished(() => [monitor, spy, echo].forEach((each) => each.disconnect()));
    let echoes = 0;
    monitor.on("monitor", (_, [command, key, reply]: string[]) => {
      if (command === "rpush" && key.includes(":replies:"))
        void echo.lpush(key, reply).then(
          () => echoes++,
          () => 0,
        );
    });
    await worker(queue);
    const compared = { game: "duel", players: ["sniper", "charger"], seed: 2 };
    const swept = {
      game: "forage",
      vary: ["populations.1.count=5,9"],
      seeds: 2,
      ticks: 50,
      seed: 2,
    };

    expect({ ...(await compare({ ...compared, queue })), played: 0 }).toEqual({
      ...(await compare(compared)),
      played: 0,
    });
    expect(await sweep({ ...swept, queue })).toEqual(await sweep(swept));
    expect(echoes).toBeGreaterThan(4);
  });

  test.skipIf(!program("python3") || !program("bwrap"))(
    "bots travel with their jobs, and the worker alone decides on trust",
    async () => {
      const { url: queue } = await redisServer();
      const { output } = await worker(queue);
      const notes = join(scratch({ "notes.json": "{}" }), "notes.json");
      const folder = scratch({
        "script.ts": `import { orders } from "./orders.ts"; export default () => orders;`,
        "orders.ts": `export const orders = { move: "warp" };`,
        "pack/bot.py": pythonBot(),
        "reader.py": pythonBot(`json.load(open("${notes}"))`),
      });
      const notices: string[] = [];

      const { standings } = await tournament({
        game: "duel",
        players: ["script.ts", "pack", "reader.py"].map((name) => join(folder, name)),
        config: { time: { maxTurns: 1 } },
        pairs: 1,
        sandbox: false,
        queue,
        onProgress: () => rmSync(folder, { recursive: true, force: true }),
        onNotice: (notice) => notices.push(notice),
      });

      expect(output.stderr).toContain("sandboxes all bots");
      expect(byName(standings)).toMatchObject({
        script: { forfeits: 0, rejectedOrders: 2 },
        pack: { forfeits: 0 },
        reader: { forfeits: 4 },
      });
      expect(notices.join()).toContain("sandboxes the bots, as it was started without --trust");
    },
  );

  test("a game of your own needs a worker with --trust", async () => {
    const { url: queue } = await redisServer();
    const options = {
      game: join(ROOT, "examples/beacon.ts"),
      players: ["idle", "random"],
      pairs: 1,
      seed: 1,
    };

    await worker(queue);
    await expect(tournament({ ...options, queue })).rejects.toThrow(
      "Start the worker with --trust.",
    );
    await worker(queue, "--trust");
    expect(await tournament({ ...options, queue })).toEqual(await tournament(options));
  });

  test("a worker refuses other rules, other built-in bots, and an unknown address for its key", async () => {
    const { url } = await redisServer();
    await worker(url);
    const offer = async (rulesVersion: number, entrant: object) => {
      const executor = await QueueExecutor.open(url, {
        models: {},
        modelSeats: 1,
      });
      const batch = {
        game: pack({ name: "duel", rulesVersion }),
        config: {},
        entrants: [
          pack({ name: "x", source: "idle", hash: createHash("sha256").digest("hex"), ...entrant }),
        ],
        matches: [],
        bots: { sandbox: true, turnMs: 1, bankMs: 1, compute: 1, memoryMb: 16, buildMs: 1 },
        replays: false,
      };
      return executor
        .play(batch as Batch, new AbortController().signal)
        .finally(() => executor.close());
    };
    const idle = { kind: "builtin", content: "idle" };
    // This is the mock too, but not by a name that the worker knows for its own machine.
    const baseUrl = (await mockProvider()).url.replace("127.0.0.1", "0.0.0.0");
    const model = { kind: "llm", content: { model: { provider: "openai", baseUrl } } };

    await expect(offer(99, idle)).rejects.toThrow("it needs version 99 of duel's rules");
    await expect(offer(duel.rulesVersion, idle)).rejects.toThrow("idle is not the one built into");
    await expect(offer(duel.rulesVersion, model)).rejects.toThrow("would send the worker's key to");
  });

  test("a worker pays with its own key, within the league's limit", async () => {
    const [{ url }, mock] = await Promise.all([redisServer(), mockProvider()]);
    await worker(url, "--no-cache", MOCK_KEYS);
    const line = `tournament duel llm:openai/m idle --pairs 2 --max-tokens 900 ${SHORT} --llm-base-url ${mock.url} --queue ${url} --json`;

    const { status, matches, spent } = (
      await run(line, { env: { ...MOCK_KEYS, OPENAI_API_KEY: "" } })
    ).json();

    expect([status, matches, spent.tokens]).toEqual(["halted", 2, 7 * 120]);
    expect(new Set(mock.requests.map(({ headers }) => headers.authorization))).toEqual(
      new Set([`Bearer ${MOCK_KEY}`]),
    );
  });

  test("with no worker, the wrong password or no Redis, the user is told so", async () => {
    const redis = await redisServer("--requirepass", "sesame");
    const league = (password: string) =>
      run(
        `tournament duel idle random --queue-wait 1 --queue ${redis.url.replace("//", `//:${password}@`)}`,
      );

    const [alone, locked] = await Promise.all([league("sesame"), league("barley")]);
    await redis.kill();
    const gone = await Promise.all([league("sesame"), run(`worker --queue ${redis.url}`)]);

    expect([alone, locked, ...gone].map(({ code }) => code)).toEqual([3, 2, 3, 3]);
    expect(alone.stderr).toContain(
      `No worker is listening at ${redis.url}. Start one with: ergon worker`,
    );
    expect(locked.stderr).toContain("needs the right password");
    for (const { stderr } of gone)
      expect(stderr).toContain(`Redis cannot be reached at ${redis.url}`);
    expect(alone.stderr + gone[0].stderr).not.toContain("sesame");
  });

  test("Ctrl-C ends a queued run while Redis is down, and keeps its results", async () => {
    const [redis, cwd] = [await redisServer(), scratch()];
    await worker(redis.url);
    const { child, done } = start(
      `tournament duel idle random --pairs 100000 --queue ${redis.url} --out cup --json`,
      { cwd },
    );
    await until(() => replaysIn(join(cwd, "cup")).length > 4);
    await redis.kill();
    child.kill("SIGINT");

    expect((await done).code).toBe(130);
    expect((await done).json().matches).toBeGreaterThan(0);
  });
});
