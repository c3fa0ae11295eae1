import { LLMock } from "@copilotkit/aimock";
import { describe, expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { verifyReplay } from "../../src/index.ts";
import { answer, MOCK_KEY, mockProvider, type MockRequest } from "../support/mock-provider.ts";
import { optionsFor, play, PROVIDERS, SDKS } from "./play.test-kit.ts";

const ORDERS: Record<string, (state: ReturnType<typeof JSON.parse>) => unknown> = {
  duel: () => ({ move: "forward", weapon: "torpedo" }),
  salvage: ({ yourShips }) => ({ ships: [{ id: yourShips[0].id, thrust: 5 }] }),
  forage: ({ yourAgents }) => ({ agents: [{ id: yourAgents[0].id, do: "rest" }] }),
};

const stateIn = ({ prompt }: MockRequest) =>
  JSON.parse(/## The state now\n\n(.*)/.exec(prompt)![1]);

async function requestOf(player: string) {
  const mock = await mockProvider();
  await play([`llm:${player}`, "idle"], optionsFor(mock));
  return mock.requests[0];
}

describe.each(PROVIDERS)("%s", (provider) => {
  test.each(GAMES)("plays $name with structured output, and the replay verifies", async (game) => {
    const ordersFor = (request: MockRequest) => ORDERS[game.name](stateIn(request));
    const mock = await mockProvider((request) => answer(ordersFor(request), "Onwards."));
    const player = `llm:${provider}/maker/model:8b`;

    const { result, replay, turns } = await play([player, player], optionsFor(mock), {
      game,
      turns: 2,
    });

    expect(result).toMatchObject({ status: "finished", turns: 2 });
    expect(result.players.map(({ rejectedOrders }) => rejectedOrders)).toEqual([0, 0]);
    expect(mock.requests).toHaveLength(4);
    for (const request of mock.requests) {
      expect(request.model).toBe("maker/model:8b");
      expect(Object.keys(request.schema.properties)).toEqual(["explanation", "orders", "plan"]);
      expect(replay.turns[request.turn].orders[request.player]).toEqual(ordersFor(request));
    }
    expect(turns[1]).toMatchObject({
      reasoning: "Onwards.",
      calls: [{ structured: true, servedBy: "maker/model:8b-0101" }],
    });
    expect(verifyReplay(replay, game)).toMatchObject({ status: "verified" });
  });

  test("plays against a mock that others wrote", async () => {
    const mock = new LLMock({ host: "127.0.0.1", port: 0 });
    mock.onMessage("# Turn", { content: answer({ move: "left" }) });
    const origin = await mock.start();
    onTestFinished(() => mock.stop());
    const url = `${origin}/${provider === "google" ? "v1beta" : "v1"}`;

    const { replay } = await play([`llm:${provider}/some-model`, "idle"], optionsFor({ url }));

    expect(replay.turns[0].orders[0]).toEqual({ move: "left" });
  });
});

describe.each(SDKS)("through the %s SDK", (provider) => {
  const players = [`llm:${provider}/m`, "idle"];

  test("a refused schema falls back on text, once for the whole match", async () => {
    const mock = await mockProvider(({ schema }) =>
      schema ? { error: "schema" } : `Sure!\n${answer({ move: "left" })}`,
    );
    const notices: string[] = [];
    const options = optionsFor(mock, { onNotice: (notice) => notices.push(notice) });

    const { replay, turns, usage } = await play(players, options, { turns: 3 });

    expect(mock.requests.map(({ schema }) => Boolean(schema))).toEqual([true, false, false, false]);
    expect(replay.turns[2].orders[0]).toEqual({ move: "left" });
    expect(turns[0].calls).toMatchObject([{ structured: false }]);
    expect(usage).toMatchObject({ calls: 3, retries: 0 });
    expect(notices).toEqual([expect.stringContaining("m: structured output was refused")]);
  });

  test.each([
    ["cut-off", { text: answer({ move: "left" }), ending: "cut-off" }],
    ["refused", { text: "I cannot help with that.", ending: "refused" }],
    ["empty", { text: "" }],
  ] as const)("an answer that is %s gets one retry, then default orders", async (cause, reply) => {
    const mock = await mockProvider(() => reply);

    const { result, replay, usage, turns } = await play(players, optionsFor(mock), { turns: 2 });

    expect(mock.requests).toHaveLength(4);
    expect(replay.turns[0].orders[0]).toEqual({});
    expect(turns[0]).toMatchObject({ unusable: cause, calls: [{ unusable: cause }, {}] });
    expect(usage).toMatchObject({ calls: 4, retries: 2, unusable: { [cause]: 2 } });
    expect(result.players[0].forfeit).toBeNull();
  });

  test("tokens are counted alike", async () => {
    const usage = { input: 1000, cached: 600, output: 90, reasoning: 40 };
    const mock = await mockProvider(() => ({ text: answer(), usage }));

    const played = await play(players, optionsFor(mock), { turns: 2 });

    // Anthropic counts thinking only as part of the output.
    const reasoning = provider === "anthropic" ? 0 : 80;
    expect(played.usage.tokens).toEqual({ input: 2000, cached: 1200, output: 180, reasoning });
    expect(played.usage.cost).toBeNull();
  });
});

test.each(SDKS)(
  "%s: orders in the reasoning field are on record, but are no answer",
  async (provider) => {
    const thinking = answer({ move: "left" });
    const mock = await mockProvider(() => ({ thinking }));

    const { turns, replay } = await play([`llm:${provider}/m`, "idle"], optionsFor(mock));

    expect(turns[0]).toMatchObject({ unusable: "reasoning-only", calls: [{ thinking }, {}] });
    expect(replay.turns[0].orders[0]).toEqual({});
  },
);

test.each([
  ["openai", "authorization", `Bearer ${MOCK_KEY}`],
  ["openrouter", "authorization", `Bearer ${MOCK_KEY}`],
  ["anthropic", "x-api-key", MOCK_KEY],
  ["google", "x-goog-api-key", MOCK_KEY],
  ["ollama", "authorization", undefined],
  ["compatible", "authorization", undefined],
  ["compatible/m,keyVariable=OPENAI_API_KEY", "authorization", `Bearer ${MOCK_KEY}`],
])("%s is sent its own key and no other", async (player, header, value) => {
  const { headers } = await requestOf(player.includes("/") ? player : `${player}/m`);

  expect(headers[header]).toBe(value);
});

test.each([
  ["openai/gpt-4o,temperature=0.3,maxOutputTokens=500", { temperature: 0.3, max_tokens: 500 }],
  [
    "openai/gpt-5,reasoningEffort=low,maxOutputTokens=500",
    { reasoning_effort: "low", max_completion_tokens: 500 },
  ],
  ["openai/gpt-4o", { response_format: { json_schema: { strict: true } } }],
  [
    "anthropic/claude-sonnet-4-6,temperature=0.3",
    { temperature: 0.3, system: [{ cache_control: { type: "ephemeral" } }] },
  ],
  [
    "anthropic/claude-sonnet-4-6,reasoningEffort=high",
    { thinking: { type: "adaptive" }, output_config: { effort: "high" }, max_tokens: 32_000 },
  ],
  [
    "anthropic/claude-haiku-4-5-20251001,reasoningEffort=high,maxOutputTokens=6000",
    { thinking: { type: "enabled", budget_tokens: 3000 }, max_tokens: 6000 },
  ],
  ["anthropic/claude-haiku-4-5,reasoningEffort=none", { thinking: { type: "disabled" } }],
  [
    "google/gemini-2.5-flash,reasoningEffort=low,temperature=0",
    { generationConfig: { temperature: 0, thinkingConfig: { thinkingBudget: 2048 } } },
  ],
  [
    "google/gemini-3-pro,reasoningEffort=max,maxOutputTokens=500",
    { generationConfig: { maxOutputTokens: 500, thinkingConfig: { thinkingLevel: "high" } } },
  ],
  [
    "openrouter/a/b,reasoningEffort=low",
    { reasoning: { effort: "low" }, usage: { include: true } },
  ],
  [
    "ollama/a:b,reasoningEffort=none,maxOutputTokens=9",
    { reasoning_effort: "none", max_tokens: 9 },
  ],
])("the settings of %s reach the provider", async (player, body) => {
  expect((await requestOf(player)).body).toMatchObject(body);
});

test("structured=false sends no schema", async () => {
  expect((await requestOf("openai/m,structured=false")).body).not.toHaveProperty("response_format");
});

test("a setting that the model cannot take is on record, and is told once", async () => {
  const mock = await mockProvider();
  const notices: string[] = [];
  const options = optionsFor(mock, { onNotice: (notice) => notices.push(notice) });

  const { turns } = await play(["llm:openai/gpt-5,temperature=0", "idle"], options, { turns: 2 });

  expect(turns[1].calls[0].warnings).toEqual([expect.stringContaining("temperature")]);
  expect(notices).toHaveLength(1);
});

test.each(["anthropic", "google", "ollama"])("%s takes a bare host", async (provider) => {
  const mock = await mockProvider();

  const { result } = await play([`llm:${provider}/m`, "idle"], optionsFor({ url: mock.origin }));

  expect(result.status).toBe("finished");
});
