import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readReplay } from "../../src/files/replay-reader.ts";
import { seedOfRound } from "../../src/league/plan.ts";
import { readTournament, tournament } from "../../src/league/public.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { MOCK_KEYS, mockProvider } from "../support/mock-provider.ts";
import { program } from "../support/needs.ts";
import {
  byName,
  CRASHING_SCRIPT,
  IDLE_SCRIPT,
  pythonBot,
  replaysIn,
  run,
  SHORT,
} from "./league.test-kit.ts";

const FIXTURES = join(ROOT, "test/league/fixtures");
const hasPython = Boolean(program("python3"));

test("every pairing plays the same seeds from both seats, and the reports agree", async () => {
  const cwd = scratch();
  const line =
    "tournament duel idle charger sniper +1<b>=bomber --pairs 3 --seed 9 --out cup --json";
  const { matches, standings, headToHead } = (await run(line, { cwd })).json();
  const replays = await Promise.all(replaysIn(join(cwd, "cup")).map((file) => readReplay(file)));
  const fixtures = replays.map(({ header }) =>
    [header.seed, ...header.players.map(({ name }) => name)].join(),
  );
  const report = (name: string) => readFileSync(join(cwd, "cup", name), "utf8");

  expect([matches, new Set(fixtures).size]).toEqual([36, 36]);
  expect(new Set(replays.map(({ header }) => header.seed)).size).toBe(3);
  expect([standings[0].name, standings[3].name]).toEqual(["sniper", "idle"]);
  for (const { name, wins, draws, losses, low, rating, high, meanScore } of standings) {
    const won = replays.filter(
      ({ footer }) => footer!.result.players[footer!.result.winner!]?.name === name,
    );
    expect([wins, wins + draws + losses]).toEqual([won.length, 18]);
    const own = replays
      .flatMap(({ footer }) => footer!.result.players)
      .filter((each) => each.name === name);
    expect(meanScore).toBeCloseTo(own.reduce((total, { score }) => total + score, 0) / 18, 5);
    expect(low < rating && rating < high).toBe(true);
  }
  expect(headToHead).toHaveLength(12);
  expect(JSON.parse(report("results.json")).standings).toEqual(standings);
  expect(report("results.csv")).toContain(",'+1<b>,");
  expect(report("report.html")).toContain("+1&lt;b&gt;");
  const links = [...report("report.html").matchAll(/href="\.\/\?(player=[^"]+against=[^"]+)/g)];
  const pairings = links.map(([, query]) => [
    ...new URLSearchParams(query.replace("&amp;", "&")).values(),
  ]);
  expect(pairings.sort()).toEqual(headToHead.map(({ name, opponent }) => [name, opponent]).sort());
});

test("ratings depend on neither the order of the entrants nor their names", async () => {
  const options = { game: "duel", pairs: 10, seed: 4 };
  const plain = await tournament({
    ...options,
    players: ["charger", "sniper", "random"],
    workers: 1,
  });
  const renamed = await tournament({
    ...options,
    players: ["a=random", "z=sniper", "m=charger"],
    workers: 3,
  });

  const figures = ({ standings }: typeof plain) => standings.map(({ name, ...rest }) => rest);
  expect(figures(renamed)).toEqual(figures(plain));
});

test("in a gauntlet only the first player meets the others", async () => {
  const players = ["sniper", "idle", "random", "charger"];
  const { matches, headToHead } = await tournament({
    game: "duel",
    players,
    pairs: 2,
    gauntlet: true,
  });

  expect(matches).toBe(12);
  expect(headToHead.filter(({ name, opponent }) => ![name, opponent].includes("sniper"))).toEqual(
    [],
  );
});

test("a match's seed is a large number that says nothing of its neighbours", () => {
  const seeds = [1, 2].flatMap((league) => [0, 1, 2].map((round) => seedOfRound(league, round)));
  const gaps = seeds
    .toSorted((a, b) => a - b)
    .map((seed, i, sorted) => seed - (sorted[i - 1] ?? 0));

  expect(Math.min(...gaps)).toBeGreaterThan(2 ** 40);
  expect(seeds.every(Number.isSafeInteger)).toBe(true);
});

test("bots of one file name are told apart; forfeits and rejected orders have their columns", async () => {
  const cwd = scratch({
    "a/bot.ts": CRASHING_SCRIPT,
    "b/bot.ts": `export default () => ({ move: "warp" });`,
  });
  const { code, stdout } = await run(
    `tournament duel ./a/bot.ts ./b/bot.ts idle --pairs 1 ${SHORT}`,
    { cwd },
  );

  expect(code).toBe(0);
  expect(stdout).toMatch(/Wins +Draws +Losses +Forfeits +Rejected\n/);
  expect(stdout).toMatch(/^1 +b .* 2 +2 +0 +0 +[68]$/m);
  expect(stdout).toMatch(/^3 +a .* 0 +0 +4 +4 +0$/m);
  expect(stdout).toMatch(/^idle +0-2-0 +· +2-0-0$/m);
});

test("all the entrants' problems are listed before anything is played or written", async () => {
  const cwd = scratch({ "broken.ts": "export default (" });
  const model = `llm:compatible/m,baseUrl=${(await mockProvider()).url},keyVariable=UNSET_API_KEY`;
  const line = `tournament duel snpier ./gone.ts ./broken.ts ${model} cmd:true human idle --out cup`;
  const { code, stdout, stderr } = await run(line, { cwd, env: MOCK_KEYS });

  expect([code, stdout]).toEqual([2, ""]);
  for (const cause of [
    '"sniper"',
    "gone.ts",
    "broken.ts:1",
    "UNSET_API_KEY",
    "cmd:true",
    "A human",
  ])
    expect(stderr).toContain(cause);
  expect(existsSync(join(cwd, "cup"))).toBe(false);
});

describe.skipIf(!hasPython)("with Python", () => {
  test.each([false, true])(
    "editing bots during a run changes nothing (sandbox: %s)",
    async (sandbox) => {
      const bots = { "s.ts": IDLE_SCRIPT, "p.py": pythonBot(), "f/bot.py": pythonBot() };
      const folder = scratch(bots);
      const { standings, matches } = await tournament({
        game: "duel",
        players: ["s.ts", "p.py", "f"].map((name) => join(folder, name)),
        config: { time: { maxTurns: 1 } },
        pairs: 1,
        sandbox: sandbox && Boolean(program("bwrap")),
        onProgress() {
          for (const name of ["s.ts", "p.py"]) writeFileSync(join(folder, name), "broken(");
          rmSync(join(folder, "f"), { recursive: true, force: true });
        },
      });

      expect(matches).toBe(6);
      expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0]);
    },
  );

  test.skipIf(!program("bwrap"))(
    "a bot is kept from its neighbours unless --trust is given",
    async () => {
      const cwd = scratch({ "notes.json": "{}" });
      writeFileSync(join(cwd, "reader.py"), pythonBot(`json.load(open("${cwd}/notes.json"))`));
      const line = `tournament duel ./reader.py idle --pairs 1 ${SHORT} --json`;
      const runs = await Promise.all([run(line, { cwd }), run(`${line} --trust`, { cwd })]);

      expect(runs.map((each) => byName(each.json().standings).reader.forfeits)).toEqual([2, 0]);
    },
  );
});

describe("a tournament file", () => {
  test("of version 1 opens, with its paths from its own folder", async () => {
    const options = await readTournament(join(FIXTURES, "tournament-v1.yaml"));

    expect(options).toMatchObject({
      game: { name: "duel" },
      pairs: 2,
      gauntlet: true,
      seed: 7,
      out: join(FIXTURES, "cup"),
      replays: false,
      config: { time: { maxTurns: 5 } },
      limits: { turnMs: 500, bankMs: 2000 },
      compute: 1000,
      memoryMb: 128,
      buildMs: 30_000,
      models: { defaults: { temperature: 0 }, maxCalls: 2, maxCost: 5, maxTokens: 100_000 },
      players: [
        { player: "sniper" },
        { name: "mine", player: "./bots/mine.ts", folder: FIXTURES },
        { player: "llm:ollama/small", model: { price: { input: 1, output: 2 } } },
      ],
    });
  });

  test("is overridden by flags, and more players may follow it", async () => {
    const { matches, seed, standings } = (
      await run(`tournament ${join(ROOT, "examples/cup.yaml")} idle --pairs 1 ${SHORT} --json`)
    ).json();

    expect([matches, seed]).toEqual([20, 2026]);
    expect(byName(standings).starter).toMatchObject({ forfeits: 0, rejectedOrders: 0 });
  });

  test.each([
    [
      "pares: 3\nconfig: {ship: {sped: 1}}",
      /cup.yaml:3: pares .*"pairs".*\n.*cup.yaml:4: config.ship.sped/,
    ],
    ["  - snpier\n  - ./gone.py", /cup.yaml:5: .*"snpier"[^]*cup.yaml:6: .*gone.py/],
    ["  - {player: idle, temperature: 0}", /cup.yaml:5: "idle" is not a language model/],
    ["  - {playr: idle}", /cup.yaml:5: players.2.playr is not a known key. Did you mean "player"/],
    ["  - {player: idle, name: 'a\tb'}", /cup.yaml:5: the name .* has a line break/],
    ["trust: true", /cup.yaml:3: trust is not a known key/],
    ["format: 2", /cup.yaml:3: this file has format 2.*Upgrade Ergon/],
  ])("with %j is refused at its line", async (extra, cause) => {
    const players = extra.startsWith(" ") ? "\n  - idle\n  - sniper" : " [idle, sniper]";
    const file = join(
      scratch({ "cup.yaml": `game: duel\nplayers:${players}\n${extra}\n` }),
      "cup.yaml",
    );

    await expect(readTournament(file).then(tournament)).rejects.toThrow(cause);
  });
});

test("the library refuses a misspelt option, and a function as an entrant", async () => {
  const options = { game: "duel", players: ["idle", "random"] };

  await expect(tournament({ ...options, pair: 1 })).rejects.toThrow('Did you mean "pairs"?');
  await expect(tournament({ ...options, players: ["idle", () => ({})] })).rejects.toThrow(
    "players.1 must be a name or a path",
  );
});

test.skipIf(!hasPython)("a league's folder inside a bot's is no change to that bot", async () => {
  const cwd = scratch({ "bot.py": pythonBot() });
  const line = `tournament duel . idle --trust --pairs 1 --out cup --json ${SHORT}`;

  await run(line, { cwd });

  expect((await run(line, { cwd })).json()).toMatchObject({ matches: 2, played: 0 });
});
