// Servers that take only some forms of request. Their objections are worded as they word them.
import { expect, test } from "vitest";
import { answer, mockProvider, type MockRequest } from "../support/mock-provider.ts";
import { optionsFor, play } from "./play.test-kit.ts";

const objection = (message: string, status = 400) => ({ status, body: { error: { message } } });
const roleOf = ({ body }: MockRequest) => body.messages[0].role;

async function playAgainst(player: string, objects: (request: MockRequest) => unknown, turns = 2) {
  const mock = await mockProvider(
    (request) => (objects(request) as ReturnType<typeof objection>) || answer({ move: "left" }),
  );
  const notices: string[] = [];
  const options = optionsFor(mock, { patienceSeconds: 0, onNotice: (news) => notices.push(news) });
  const played = await play([`llm:${player}`, "idle"], options, { turns });
  expect(played.replay.turns.map(({ orders }) => orders[0])).toEqual(
    new Array(turns).fill({ move: "left" }),
  );
  return { ...played, notices, requests: mock.requests, last: mock.requests.at(-1)! };
}

test.each([
  ["compatible", "System role not supported", 400],
  ["compatible", "Conversation roles must alternate user/assistant/user/assistant/...", 500],
  [
    "openai",
    "Unsupported value: 'messages[0].role' does not support 'system' with this model.",
    400,
  ],
  ["google", "Developer instruction is not enabled for models/gemma-3-27b-it", 400],
])("%s: after %j the rules open the message", async (provider, message, status) => {
  const { requests, last, notices } = await playAgainst(
    `${provider}/m`,
    ({ system }) => system && objection(message, status),
  );

  expect(requests).toHaveLength(3);
  expect(last.prompt).toMatch(/^# Duel.*# Turn 1/s);
  expect(last.schema).toBeDefined();
  expect(notices).toEqual([expect.stringContaining("no system prompt")]);
});

test("a gateway that knows no developer role gets the system role", async () => {
  const detail = [{ loc: ["body", "messages", 0, "role"], msg: "Bad value", input: "developer" }];

  const { last } = await playAgainst(
    "openai/gpt-5",
    (request) => roleOf(request) === "developer" && { status: 422, body: { detail } },
  );

  expect(roleOf(last)).toBe("system");
});

test.each([
  [
    "compatible/m",
    "max_tokens",
    "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    "max_completion_tokens",
  ],
  [
    "openai/gpt-5",
    "max_completion_tokens",
    "Unrecognized request argument supplied: max_completion_tokens",
    "max_tokens",
  ],
])("%s: a refused %s gets its other name", async (player, refused, message, taken) => {
  const { requests, last } = await playAgainst(
    `${player},maxOutputTokens=99`,
    ({ body }) => refused in body && objection(message),
  );

  expect(requests).toHaveLength(3);
  expect(last.body[taken]).toBe(99);
});

test.each(["openai", "compatible"])("%s: a model may need the Responses API", async (provider) => {
  const message = "This model is only supported in v1/responses and not in v1/chat/completions.";

  const { requests, last } = await playAgainst(
    `${provider}/gpt-5-pro,reasoningEffort=high`,
    ({ wire }) => wire === "openai" && objection(message, 404),
  );

  expect(requests.map(({ wire }) => wire)).toEqual(["openai", "responses", "responses"]);
  expect(last.body).toMatchObject({ store: false, reasoning: { effort: "high" } });
  expect(last.schema).toBeDefined();
});

test("several objections are met one after another, and the schema stays", async () => {
  const { last, turns } = await playAgainst("compatible/m,temperature=0", ({ body, system }) => {
    if (system) return objection("System role not supported");
    return "temperature" in body && objection("'temperature' does not support 0 with this model.");
  });

  expect(last.schema).toBeDefined();
  expect(turns[1].calls[0].warnings).toHaveLength(2);
});

test.each([
  ["openai/gpt-6,reasoningEffort=none", { reasoning_effort: "low" }],
  ["openai/gpt-5.5,reasoningEffort=minimal", { reasoning_effort: "low" }],
  ["openai/o3,reasoningEffort=max", { reasoning_effort: "high" }],
  ["anthropic/claude-opus-4-6,reasoningEffort=xhigh", { output_config: { effort: "high" } }],
  ["anthropic/claude-fable-5,reasoningEffort=none", { output_config: { effort: "low" } }],
  [
    "google/gemini-3-pro,reasoningEffort=none",
    { generationConfig: { thinkingConfig: { thinkingLevel: "low" } } },
  ],
])("%s gets the nearest effort that it is known to have", async (player, body) => {
  const { last, notices } = await playAgainst(player, () => false);

  expect(last.body).toMatchObject(body);
  expect(notices).toEqual([expect.stringContaining("the nearest")]);
});

test.each([
  [
    "'reasoning_effort' does not support 'max'. Supported values are: 'low' and 'medium'.",
    "medium",
    3,
  ],
  ["This reasoning effort is not available for this model.", "high", 4],
  ['"m" does not support thinking', undefined, 3],
])("after %j the effort is %s", async (message, taken, calls) => {
  const { requests, last, notices } = await playAgainst(
    "ollama/m,reasoningEffort=max",
    ({ body }) => body.reasoning_effort !== taken && objection(message),
  );

  expect(requests).toHaveLength(calls);
  expect(last.schema).toBeDefined();
  expect(notices).toEqual([expect.stringContaining("reasoning effort")]);
});

test.each([
  ["Generated JSON does not match the expected schema. See failed_generation.", 0],
  ["Something went wrong with this request.", 0],
  ["Invalid schema for response_format.", 1],
])("%j, once in call %i, costs only that call its schema", async (message, failing) => {
  const { turns } = await playAgainst(
    "compatible/m",
    ({ index }) => index === failing && objection(message),
    3,
  );

  expect(turns.map(({ calls }) => calls[0].structured)).toEqual(
    [0, 1, 2].map((turn) => turn !== failing),
  );
});

test("a schema that is refused three times in a row, with no reason, is given up", async () => {
  const { requests } = await playAgainst(
    "compatible/m",
    ({ schema }) => schema && objection("No."),
    5,
  );

  expect(requests.filter(({ schema }) => schema)).toHaveLength(3);
});

const BREAKPOINT = { prompt_cache_breakpoint: { mode: "explicit" } };

test.each([
  ["openai/gpt-5.6", BREAKPOINT, { mode: "explicit" }],
  ["openrouter/openai/gpt-6", BREAKPOINT, { mode: "explicit" }],
  ["openrouter/anthropic/claude-opus-5", { cache_control: { type: "ephemeral" } }, undefined],
])("%s has the fixed part marked for its cache", async (player, mark, options) => {
  const { last } = await playAgainst(player, () => false, 1);

  expect(last.body.messages[0].content).toEqual([{ type: "text", text: last.system, ...mark }]);
  expect(last.body.prompt_cache_options).toEqual(options);
});

test.each(["openai/gpt-5.5", "openai/gpt-5.6"])(
  "%s is sent no mark that it refuses",
  async (player) => {
    const { requests } = await playAgainst(
      player,
      ({ body }) =>
        JSON.stringify(body).includes("prompt_cache") &&
        objection("Unknown parameter: 'prompt_cache_options'."),
    );

    expect(requests).toHaveLength(player.endsWith("5") ? 2 : 3);
  },
);

test.each([
  ["openai/gpt-5.6", 1250],
  ["compatible/claude", 1250],
  ["openai/gpt-5.5", 1000],
])("%s: writing 1,000 tokens to the cache costs as much as reading %i", async (player, tokens) => {
  const usage = { input: 3000, written: 1000, output: 0 };
  const mock = await mockProvider(() => ({ text: answer(), usage }));
  const priced = `llm:${player},price.input=1000000,price.output=0`;

  expect((await play([priced, "idle"], optionsFor(mock))).usage.cost).toBe(2000 + tokens);
});
