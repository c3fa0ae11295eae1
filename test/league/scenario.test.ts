import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadScenario } from "../../src/files/scenario.ts";
import { readReplay } from "../../src/files/replay-reader.ts";
import {
  compare,
  readTournament,
  startWorker,
  sweep,
  tournament,
  verifyLeague,
} from "../../src/league/public.ts";
import { forage } from "../../src/portable.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { startRedis } from "../support/redis.ts";
import { replaysIn, run } from "./league.test-kit.ts";

const SMALL = {
  game: "forage",
  players: ["settler", "idle"],
  set: ["match.maxTurns=1"],
  workers: 1,
};
const CATTLE = {
  game: "forage",
  configFile: join(ROOT, "examples/plugins/cattle.yaml"),
  vary: ["world.width=100"],
  seeds: 1,
  ticks: 10,
  seed: 1,
};

const headersIn = (out: string) =>
  Promise.all(replaysIn(out).map(async (file) => (await readReplay(file)).header));

test("a folder keeps its version of the rules, and refuses another", async () => {
  const out = join(scratch(), "cup");
  await tournament({ ...SMALL, pairs: 1, rules: 1, out });

  expect(await tournament({ ...SMALL, pairs: 2, out })).toMatchObject({
    rulesVersion: 1,
    played: 2,
  });
  expect((await headersIn(out)).map(({ rulesVersion }) => rulesVersion)).toEqual([1, 1, 1, 1]);
  await expect(tournament({ ...SMALL, rules: 2, out })).rejects.toThrow(
    "it is played under version 1 of forage's rules, not version 2.",
  );
  expect((await tournament({ ...SMALL, pairs: 1 })).rulesVersion).toBe(forage.rulesVersion);
});

test("the command that plays a loss again names rules that are not the newest", async () => {
  const line =
    "compare forage idle settler --max-pairs 1 --seed 1 --rules 1 --set match.maxTurns=12 --json";

  expect((await run(line)).json().worstLossCommand).toContain(" --rules 1 ");
});

test("a preset goes under the config, and is in the replays and the reports", async () => {
  const beacon = readFileSync(join(ROOT, "examples/beacon.ts"), "utf8");
  const presets = "presets: { blitz: { turns: 3, battery: 7 } },";
  const folder = scratch({ "game.ts": beacon.replace(/rulesVersion: \d+,/, `$& ${presets}`) });
  const [game, out] = ["game.ts", "out"].map((name) => join(folder, name));
  const options = {
    game,
    players: ["idle", "random"],
    set: ["turns=2"],
    maxPairs: 1,
    workers: 1,
    out,
  };
  const header = { preset: "blitz", config: { turns: 2, battery: 7 } };

  expect(await compare({ ...options, preset: "blitz" })).toMatchObject({
    preset: "blitz",
    changedSettings: ["turns=2"],
  });
  expect(await headersIn(out)).toMatchObject([header, header]);
  expect(readFileSync(join(out, "report.html"), "utf8")).toContain("Preset:</b> <code>blitz");
  await expect(compare(options)).rejects.toThrow('preset has changed: it was "blitz"');
});

test("a tournament file's plug-in starts at its folder, is verified only when given, and may not change", async () => {
  const folder = scratch({
    "cup.yaml": `game: forage\nplayers: [settler, idle]\npairs: 1\nout: cup\nconfig:\n  plugins: [./digestion.ts]\n  match: { maxTurns: 1 }\n  blueprints: { human: { rumen: { meal: 5 } } }\n`,
  });
  const [file, plugin, out] = ["cup.yaml", "digestion.ts", "cup"].map((name) => join(folder, name));
  cpSync(join(ROOT, "examples/plugins/digestion.ts"), plugin);
  const { plugins } = await tournament({ ...(await readTournament(file)), workers: 1 });
  const { game } = await loadScenario(forage, { config: { plugins: [plugin] } });

  expect(plugins).toEqual(["digestion"]);
  expect((await verifyLeague(out)).message).toContain("Name each one's module with --plugin");
  expect((await verifyLeague(out, { game })).status).toBe("verified");
  writeFileSync(
    plugin,
    readFileSync(plugin, "utf8").replace("0.5", "0.6").replace("Math.min", "Math.max"),
  );
  await expect(readTournament(file).then(tournament)).rejects.toThrow("of a plug-in has changed");
});

test.each([
  ["rules: 9", /cup.yaml:3: forage has no version 9/],
  ["preset: shrot", /cup.yaml:3: .* has no preset called "shrot"/],
  ["rules: 1\nconfig: { climate: {} }", /cup.yaml:4: config.climate is not a known key/],
  ["config: { plugins: [./gone.ts] }", /^\S*cup.yaml:3: \S*gone.ts: cannot read/],
])("a tournament file with %j is refused at its line", async (extra, cause) => {
  const folder = scratch({ "cup.yaml": `game: forage\nplayers: [idle, random]\n${extra}\n` });

  await expect(readTournament(join(folder, "cup.yaml"))).rejects.toThrow(cause);
});

test.skipIf(!program("redis-server"))(
  "a plug-in travels through the queue, to a worker with --trust",
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.kill());
    const hire = async (trust: boolean) => {
      const worker = await startWorker({ queue: redis.url, workers: 1, trust });
      onTestFinished(() => worker.close());
    };

    await hire(false);
    await expect(sweep({ ...CATTLE, queue: redis.url })).rejects.toThrow(
      "or a plug-in, whose code",
    );
    await hire(true);
    const queued = await sweep({ ...CATTLE, queue: redis.url });
    expect(queued.points[0].ledger!.cud.mean).toBeGreaterThan(0);
    expect(queued).toEqual(await sweep(CATTLE));
  },
);
