// Answers that must not be held against a model.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";
import { answer, mockProvider, type MockRequest } from "../support/mock-provider.ts";
import { optionsFor, play } from "./play.test-kit.ts";

const counting = (count: (tokens: number) => object) =>
  mockProvider(({ system, prompt }: MockRequest) => ({
    text: answer(),
    usage: count(Math.ceil((system + prompt).length / 4)),
  }));

test.each([4096, 4095, 2050, 1500])(
  "a forage prompt cut to %i tokens stops the match",
  async (input) => {
    const [mock, cache] = [await counting(() => ({ input })), scratch()];
    const spent: number[] = [];
    const options = optionsFor(mock, { cache, onSpend: ({ tokens }) => spent.push(tokens) });

    const match = play(["llm:ollama/m", "idle"], options, { game: "forage" });

    await expect(match).rejects.toThrow(/only a part.*OLLAMA_CONTEXT_LENGTH.*checkContext=false/);
    expect(spent).toEqual([input + 20]);
    expect(readdirSync(cache)).toEqual([]);
  },
);

test.each<[string, string, (tokens: number) => object]>([
  ["an honest count", "ollama/m", (input) => ({ input })],
  ["a stub's count", "ollama/m", () => ({ input: 255 })],
  ["a count that is mostly cached", "anthropic/m", (input) => ({ input, cached: input - 300 })],
  ["a count without the cached part", "compatible/m", (all) => ({ input: 300, cached: all - 300 })],
  ["any count, if the check is off,", "ollama/m,checkContext=false", () => ({ input: 2048 })],
])("%s lets the match go on", async (_, player, count) => {
  const options = optionsFor(await counting(count));

  const { result } = await play([`llm:${player}`, "idle"], options, { game: "forage" });

  expect(result.status).toBe("finished");
});

test("an answer that was kept from a cut prompt is reused, with a warning", async () => {
  const [mock, notices] = [await counting(() => ({ input: 2048 })), [] as string[]];
  const options = optionsFor(mock, { cache: scratch(), onNotice: (text) => notices.push(text) });

  await play(["llm:ollama/m,checkContext=false", "idle"], options, { game: "forage" });
  expect(notices).toEqual([]);
  await play(["llm:ollama/m", "idle"], options, { game: "forage" });

  expect(mock.requests).toHaveLength(1);
  expect(notices).toEqual([expect.stringContaining("seems to have cut its prompt short")]);
});

test("a refusal's category is told and kept", async () => {
  const mock = await mockProvider(() => ({ ending: "refused", category: "cyber" }));
  const notices: string[] = [];
  const options = optionsFor(mock, { onNotice: (notice) => notices.push(notice) });

  const { turns } = await play(["llm:anthropic/claude-opus-5", "idle"], options);

  expect(turns[0].calls[0]).toMatchObject({ unusable: "refused", refusalCategory: "cyber" });
  expect(notices).toEqual([expect.stringContaining("cyber")]);
});

test("a refusal to give out reasoning stops the match at once, and is not kept", async () => {
  const mock = await mockProvider(() => ({ ending: "refused", category: "reasoning_extraction" }));
  const cache = scratch();

  const match = play(["llm:anthropic/m", "idle"], optionsFor(mock, { cache }));

  await expect(match).rejects.toThrow(/reasoning_extraction.*instructions/);
  expect(mock.requests).toHaveLength(1);
  expect(readdirSync(cache)).toEqual([]);
});

test("the first prompt's keys are still understood", async () => {
  const mock = await mockProvider(() => '{"reasoning": "Why.", "orders": {}, "note": "Next."}');

  const { turns } = await play(["llm:openai/m", "idle"], optionsFor(mock));

  expect(turns[0]).toMatchObject({ reasoning: "Why.", note: "Next." });
});

test.each([
  [403, "Key limit exceeded (monthly limit). Manage it using the settings page."],
  [403, "Budget limit exceeded (daily limit). Contact your org admin."],
  [403, "Your team has either used all available credits or reached its limit."],
  [429, "Your prepayment credits are depleted. Please go to AI Studio."],
  [400, "Budget has been exceeded! Current cost: 10.1, Max budget: 10.0"],
])("%i %j is a spent allowance", async (status, message) => {
  const mock = await mockProvider(() => ({ status, body: { error: { code: status, message } } }));

  const { result } = await play(["llm:openrouter/m", "idle"], optionsFor(mock));

  expect(result).toMatchObject({ status: "void", detail: expect.stringContaining("no quota") });
  expect(mock.requests).toHaveLength(1);
});

test.each([
  { message: { content: answer() }, finish_reason: "stop", error: { code: 502, message: "Down" } },
  { error: { code: 400, message: "Upstream error" } },
  { message: { content: "{" }, finish_reason: "abort" },
])("the choice %j is the provider's failure, and is on the bill", async (choice) => {
  const body = { choices: [choice], usage: { prompt_tokens: 100, completion_tokens: 1 } };
  const mock = await mockProvider(({ index }) => (index ? answer() : { status: 200, body }));
  const options = optionsFor(mock, { patienceSeconds: 0.05 });

  const { turns, usage } = await play(["llm:openrouter/m", "idle"], options);

  expect(turns[0].calls).toMatchObject([{ failed: true }, { structured: true }]);
  expect(usage).toMatchObject({ retries: 0, paid: { tokens: 221 } });
});
