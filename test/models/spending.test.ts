import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { verifyReplay, type Spending } from "../../src/index.ts";
import { answer, mockProvider } from "../support/mock-provider.ts";
import { optionsFor, play } from "./play.test-kit.ts";

/** A call of 100 tokens in and 20 out costs ten cents. */
const PRICED = "llm:openai/m,price.input=500,price.output=2500";
const STOPPED = { status: "stopped", reason: "spending-limit", winner: null };

const slowProvider = () => mockProvider(() => sleep(20, answer()));
const seeds = (count: number) => [...new Array(count).keys()];

test.each([
  ["openai/m,price.input=3,price.output=15", 4650],
  ["openai/m,price.input=3,price.output=15,price.cached=0.3", 3030],
  ["anthropic/m,price.input=3,price.output=15,price.cached=0.3", 3030],
  ["anthropic/m,price.input=3,price.output=15,price.cached=0.3,price.cacheWrite=6", 3480],
])("%s costs %i millionths of a dollar", async (player, millionths) => {
  const usage = { input: 1000, cached: 600, written: 200, output: 100, reasoning: 50 };
  const mock = await mockProvider(() => ({ text: answer(), usage }));

  const played = await play([`llm:${player}`, "idle"], optionsFor(mock));

  expect(played.usage.cost).toBeCloseTo(millionths / 1e6, 12);
});

test("a cost that the provider reports is taken, and can be limited", async () => {
  const mock = await mockProvider(() => ({ text: answer(), cost: 0.25 }));
  const options = optionsFor(mock, { maxCost: 0.8 });

  const { result, usage } = await play(["llm:openrouter/m", "idle"], options, { turns: 9 });

  expect(result).toMatchObject({ ...STOPPED, turns: 3 });
  expect(usage.cost).toBe(0.75);
});

test("if the provider then reports none, the limit stops the match", async () => {
  const mock = await mockProvider();
  const options = optionsFor(mock, { maxCost: 1 });

  const { result, usage } = await play(["llm:openrouter/m", "idle"], options, { turns: 9 });

  expect(result).toMatchObject({ ...STOPPED, detail: expect.stringContaining("unknown") });
  expect(usage).toMatchObject({ calls: 1, cost: null });
});

test("a limit on cost is refused for a model whose price is unknown", async () => {
  const mock = await mockProvider();

  await expect(play([PRICED, "llm:ollama/n"], optionsFor(mock, { maxCost: 1 }))).rejects.toThrow(
    /^llm:ollama\/n: .*price is unknown/,
  );
  expect(mock.requests).toEqual([]);
});

test.each([
  [{ maxCost: 0.3 }, 3],
  [{ maxCost: 0.39 }, 3],
  [{ maxCost: 0 }, 0],
  [{ maxTokens: 599 }, 4],
  [{ maxTokens: 600 }, 5],
  [{ maxTokens: 600, spent: { tokens: 360, cost: null } }, 2],
  [{ maxCost: 1, spent: { tokens: 0, cost: 1 } }, 0],
])("%j allows %i calls, and all that was done is kept", async (limits, calls) => {
  const mock = await mockProvider();

  const { result, replay } = await play([PRICED, "idle"], optionsFor(mock, limits), { turns: 9 });

  expect(mock.requests).toHaveLength(calls);
  expect(result).toMatchObject({ ...STOPPED, turns: calls });
  expect(verifyReplay(replay).status).toBe("verified");
});

test("a free model plays on under any limit on cost", async () => {
  const mock = await mockProvider();
  const players = ["llm:ollama/m,price.input=0,price.output=0", "idle"];

  const { result } = await play(players, optionsFor(mock, { maxCost: 0 }), { turns: 3 });

  expect(result.status).toBe("finished");
});

test("a server that counts no tokens cannot slip past the limit", async () => {
  const mock = await mockProvider(() => ({ text: answer(), usage: null }));
  const options = optionsFor(mock, { maxTokens: 8000 });

  const { result, usage } = await play(["llm:compatible/m", "idle"], options, { turns: 20 });

  expect(result).toMatchObject(STOPPED);
  expect(usage).toMatchObject({ estimated: usage.calls, cost: null });
});

test("many matches at once share one limit, and do not overshoot it", async () => {
  const mock = await slowProvider();
  const totals: Spending[] = [];
  const onSpend = (total: Spending) => totals.push(total);
  const options = optionsFor(mock, { maxCost: 2.55, maxCalls: 16, onSpend });

  const matches = await Promise.all(
    seeds(8).map((seed) => play([PRICED, `${PRICED},temperature=0`], options, { turns: 9, seed })),
  );

  const players = matches.flatMap(({ result }) => result.players);
  expect(mock.requests).toHaveLength(25);
  expect(players.reduce((calls, { model }) => calls + (model?.calls ?? 0), 0)).toBe(25);
  expect(totals.at(-1)).toEqual({ tokens: 3000, cost: 2.5 });
  expect(mock.load.most).toBeGreaterThan(1);
});

test("first calls, whose size nobody knows, overshoot by one call at most", async () => {
  const mock = await mockProvider(() => sleep(20, { text: answer(), usage: { output: 1e6 } }));
  const options = optionsFor(mock, { maxTokens: 500_000 });

  await Promise.all(seeds(4).map((seed) => play([PRICED, "llm:google/m"], options, { seed })));

  expect(mock.requests).toHaveLength(1);
});

test("no more calls are in flight to a provider than allowed", async () => {
  let open = () => {};
  const full = new Promise<void>((resolve) => (open = resolve));
  const mock = await mockProvider(async ({ index }) => {
    if (index === 2) open();
    await full;
    return sleep(10, answer());
  });
  const options = optionsFor(mock, { maxCalls: 3 });

  await Promise.all(seeds(5).map((seed) => play([PRICED, "llm:openai/n"], options, { seed })));

  expect(mock.requests).toHaveLength(10);
  expect(mock.load.most).toBe(3);
});

test("a limit that is no number is refused", async () => {
  const options = optionsFor(await mockProvider(), { maxTokens: NaN });

  await expect(play([PRICED, "idle"], options)).rejects.toThrow(/maxTokens must be/);
});
