import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { estimateEvaluation, evaluate, leaderboard, verifyLeague } from "../../src/index.ts";
import { ergon, scratch } from "../support/cli.ts";
import { answer, MOCK_KEYS, mockProvider } from "../support/mock-provider.ts";

const DUEL = ["--games", "duel", "--quick", "--workers", "1", "--json"];
const BOTH = ["--games", "duel,forage"];
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

test.each([
  [false, 90, 6_000_000],
  [true, 12, 1_000_000],
])("with quick %s, at least %i matches take under %i tokens", async (quick, matches, tokens) => {
  const result = await estimateEvaluation({
    players: ["llm:openai/m"],
    quick,
    models: { env: {} },
  });

  expect(result.matches).toBeGreaterThanOrEqual(matches);
  expect(result.estimate.inputTokens + result.estimate.outputTokens).toBeLessThan(tokens);
});

test("a score does not depend on the field, and separate runs merge into one leaderboard", async () => {
  const cwd = scratch();
  const field = ["<b>=champion", "random", "idle"];
  const all = (await ergon(["eval", ...field, ...DUEL, "--out", "a"], { cwd })).json();
  const alone = (await ergon(["eval", "random", ...DUEL, "--out", "b"], { cwd })).json();

  const merged = await ergon(["leaderboard", "a", "b", "./b", "--out", "site", "--json"], { cwd });

  const random = all.players.find(({ name }) => name === "random");
  expect(alone.players).toEqual([{ ...random, rank: 1 }]);
  expect(new Set(all.players.map(({ score }) => score)).size).toBe(3);
  expect(all.players[0]).toMatchObject({ name: "<b>", games: { duel: { source: "champion" } } });
  expect(
    merged
      .json()
      .players.map(({ name }) => name)
      .sort(),
  ).toEqual(["<b>", "idle", "random (a)", "random (b)"]);
  expect(read(cwd, "site/leaderboard.html")).toContain("&lt;b&gt; scores");
  expect(read(cwd, "site/leaderboard.csv")).toMatch(
    /^rank,name,score,low,high,duel.score.*\n1,'<b>,/,
  );
  expect((await verifyLeague(join(cwd, "a"))).status).toBe("verified");

  writeFileSync(join(cwd, "a/leaderboard.csv"), read(cwd, "site/leaderboard.csv"));
  expect((await ergon(["verify", "a"], { cwd })).code).toBe(1);
  writeFileSync(join(cwd, "b/ergon-eval.json"), read(cwd, "b/ergon-eval.json").replace("-1", "-2"));
  await expect(leaderboard([join(cwd, "a"), join(cwd, "b")])).rejects.toThrow(/different versions/);
});

test("one limit covers all the games, and a stopped run goes on without paying twice", async () => {
  const [mock, cwd] = [
    await mockProvider(({ turn }) => (turn === 0 ? "Hm." : answer())),
    scratch(),
  ];
  const player = "llm:openai/m,price.input=1000,price.output=0";
  const args = ["eval", player, "--quick", "--json", "--out", "run"];
  const run = async (...more: string[]) =>
    ergon([...args, "--workers", "1", "--llm-base-url", mock.url, ...more], {
      cwd,
      env: MOCK_KEYS,
    });
  const duel = await run("--games", "duel", "--secret-seeds");
  const limit = duel.json().spent.tokens + 10 * 120;

  const stopped = await run(...BOTH, "--max-tokens", String(limit));
  const callsBefore = mock.requests.length;
  const left = (await run(...BOTH, "--dry-run")).json();
  const finished = await run(...BOTH);

  expect([stopped.code, finished.code]).toEqual([3, 0]);
  expect(120 * callsBefore).toBeLessThanOrEqual(limit);
  expect(stopped.json().players[0]).toMatchObject({
    score: null,
    games: { duel: { score: expect.any(Number) } },
  });
  const {
    seed,
    played,
    spent,
    players: [model],
  } = finished.json();
  expect({ seed, played }).toEqual({ seed: duel.json().seed, played: left.matches });
  expect(spent.tokens).toBe(120 * mock.requests.length);
  expect(model).toMatchObject({
    seeds: "secret",
    unusableAnswers: model.matches,
    calls: mock.requests.length,
  });
  expect(model.cost).toBeCloseTo(0.1 * model.calls);
  for (const file of ["json", "csv", "html"])
    expect(read(cwd, `run/leaderboard.${file}`)).not.toContain(String(seed));
  await expect(evaluate({ players: ["idle"], out: join(cwd, "run") })).rejects.toThrow(
    /holds the suite/,
  );
});

test.each([
  [{ players: ["sniper"] }, /salvage has no built-in.*--games/s],
  [{ players: ["idle"], games: ["dual"] }, /Did you mean "duel"/],
  [{ players: ["llm:openai/m"], models: { env: {} } }, /no API key/],
  [{ players: ["idle"], seed: 5, secretSeeds: true }, /one of them/],
  [{ players: ["idle"], preset: "contest" }, /preset/],
])("%j is refused, and leaves no folder", async (options, message) => {
  const out = join(scratch(), "run");

  await expect(evaluate({ ...options, out })).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});
