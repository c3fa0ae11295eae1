import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { estimateLeague } from "../../src/index.ts";
import { ergon, scratch } from "../support/cli.ts";

const MODEL = "llm:openai/a,price.input=2,price.output=10";
const set = ["time.maxTurns=5"];

test("a tournament's estimate needs no key, writes nothing, and counts each model's own matches", async () => {
  const cwd = scratch();
  const args = [
    "tournament",
    "duel",
    MODEL,
    "llm:openai/b",
    "idle",
    "--pairs",
    "3",
    "--out",
    "cup",
  ];

  const run = await ergon([...args, "--set", ...set, "--dry-run", "--json"], {
    cwd,
    env: { OPENAI_API_KEY: "" },
  });

  const { matches, estimate, models } = run.json();
  expect({ matches, estimate }).toMatchObject({
    matches: 18,
    estimate: { calls: 120, cost: null },
  });
  expect(models[0]).toMatchObject({ name: "a", matches: 12, calls: 60, outputTokens: 24_000 });
  expect(models[0].cost).toBeCloseTo((2 * models[0].inputTokens + 10 * 24_000) / 1e6);
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  ["compare", { maxPairs: 4, set }, 8, 40],
  ["sweep", { pairs: 2, vary: ["time.maxTurns=2,10"] }, 8, 48],
] as const)("%s: the estimate follows the plan", async (command, own, matches, calls) => {
  const options = { game: "duel", players: [MODEL, "idle"], models: { env: {} }, ...own };

  expect(await estimateLeague(command, options)).toMatchObject({ matches, estimate: { calls } });
});

test("with --skip-broken, an estimate leaves out the entries that cannot be read, and names them", async () => {
  const cwd = scratch({
    "in/good.js": "export default () => ({});",
    "in/bad.js": "export default (",
  });
  const args = [
    "tournament",
    "duel",
    MODEL,
    "idle",
    "--entries",
    "in",
    "--pairs",
    "1",
    "--dry-run",
  ];

  const skipping = await ergon([...args, "--skip-broken", "--json"], { cwd });

  expect(skipping.json()).toMatchObject({
    matches: 6,
    models: [{ name: "a", matches: 4 }],
    skipped: [{ name: "bad", problems: [{ message: expect.stringContaining("bad.js:1") }] }],
  });
  expect((await ergon([...args, "--skip-broken"], { cwd })).stdout).toContain("bad was skipped:");
  expect((await ergon(args, { cwd })).code).toBe(2);
});
