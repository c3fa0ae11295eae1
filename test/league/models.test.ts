import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { tournament, verifyLeague } from "../../src/league/public.ts";
import { loadGame } from "../../src/files/game-module.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { answer, MOCK_KEYS, mockProvider } from "../support/mock-provider.ts";
import { program } from "../support/needs.ts";
import { byName, IDLE_SCRIPT, pythonBot, run, SHORT } from "./league.test-kit.ts";

const env = MOCK_KEYS;
const line = (mock: { url: string }, rest: string) =>
  `tournament duel ${rest} ${SHORT} --llm-base-url ${mock.url} --no-cache`;

test("models have columns for unusable answers and cost, and share a limit on calls", async () => {
  const mock = await mockProvider(({ model }) => sleep(20, model === "good" ? answer() : "Pass."));
  const players = "llm:openai/good,price.input=1000,price.output=5000 llm:openai/bad idle";
  const { stdout } = await run(line(mock, `${players} --pairs 2 --llm-calls 2`), { env });

  expect(stdout).toMatch(/Rejected +Unusable +Tokens +Cost\n/);
  expect(stdout).toMatch(/^\d +good .* 0 +2,880 +\$4\.80$/m);
  expect(stdout).toMatch(/^\d +bad .* 24 +5,760 +unknown$/m);
  expect(stdout).toMatch(/^\d +idle .* - +- +-$/m);
  expect(mock.load.most).toBe(2);
});

test("a provider that stays down voids its matches, which are played when it is back", async () => {
  let isDown = true;
  const mock = await mockProvider(() => (isDown ? { error: "outage" } : answer()));
  const cwd = scratch();
  const command = line(
    mock,
    "llm:openai/m idle random --pairs 1 --llm-patience 0 --out cup --json",
  );

  const first = await run(command, { cwd, env });
  isDown = false;
  const second = await run(command, { cwd, env });

  expect([first.code, second.code]).toEqual([3, 0]);
  expect(first.stderr).toContain("A match is void, and is not rated.");
  expect(first.json().matches).toBe(2);
  expect(byName(first.json().standings).m).toMatchObject({
    rank: 3,
    wins: 0,
    draws: 0,
    losses: 0,
    forfeits: 0,
  });
  expect(second.json()).toMatchObject({ matches: 6, played: 4 });
  expect((await verifyLeague(join(cwd, "cup"))).status).toBe("verified");
});

test("a spending limit covers every match, and every run on the folder", async () => {
  const mock = await mockProvider(() => ({ text: answer(), usage: { input: 3000, output: 20 } }));
  const cwd = scratch();
  const limited = (tokens: number) =>
    run(
      line(
        mock,
        `llm:openai/m,maxOutputTokens=100 idle --pairs 5 --max-tokens ${tokens} --out cup --json`,
      ),
      { cwd, env },
    );

  const [first, second] = [await limited(40_000), await limited(40_000)];
  expect([first.code, second.code]).toEqual([3, 3]);
  expect(second.stderr).toContain("again with a higher limit");
  expect(second.json().spent.tokens).toBe(3020 * mock.requests.length);
  expect(first.json().spent.tokens).toBe(13 * 3020);
  // A run cannot know the size of a call until it has made one.
  expect(second.json().spent.tokens).toBe(14 * 3020);
  expect((await limited(1_000_000)).json()).toMatchObject({ status: "finished", matches: 10 });
});

describe.skipIf(!program("python3") || !program("bwrap"))("every kind of player", () => {
  test.each([
    ["salvage", { world: { maxTurns: 2 } }],
    ["forage", { match: { maxTurns: 2 } }],
    [join(ROOT, "examples/beacon.ts"), { turns: 2 }],
  ])("plays %s", async (name, config) => {
    const mock = await mockProvider();
    const folder = scratch({ "script.ts": IDLE_SCRIPT, "process.py": pythonBot() });
    const [game, out] = [await loadGame(name), join(folder, "cup")];
    const players = [
      "random",
      join(folder, "script.ts"),
      join(folder, "process.py"),
      "llm:openai/m",
    ];
    const models = { env, defaults: { baseUrl: mock.url }, cache: false as const };

    const { standings } = await tournament({ game, config, players, models, pairs: 1, out });

    expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0, 0]);
    expect(mock.requests).toHaveLength(12);
    expect(await verifyLeague(out, { game })).toMatchObject({ status: "verified", replays: 12 });
  });
});
