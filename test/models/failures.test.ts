import { describe, expect, test, vi } from "vitest";
import { verifyReplay } from "../../src/index.ts";
import { answer, MOCK_KEY, mockProvider, NEVER, type MockReply } from "../support/mock-provider.ts";
import { optionsFor, play, SDKS } from "./play.test-kit.ts";

const PLAYERS = ["llm:openrouter/m", "idle"];
const VOID = { status: "void", reason: "service-failed", winner: null };

const failingOnce = (reply: MockReply) =>
  mockProvider(({ index }) => (index === 0 ? reply : answer({ move: "left" })));

describe.each(SDKS)("%s", (provider) => {
  const players = [`llm:${provider}/m`, "idle"];

  test.each(["rate-limit", "outage"] as const)("%s is waited out", async (error) => {
    const mock = await failingOnce({ error });

    const { replay, usage } = await play(players, optionsFor(mock, { patienceSeconds: 0.2 }));

    expect(replay.turns[0].orders[0]).toEqual({ move: "left" });
    expect(replay.turns[0].reports![0].log).toEqual([expect.stringMatching(/^HTTP .*again in/)]);
    expect(usage).toMatchObject({ calls: 1, retries: 0 });
  });

  test.each([
    ["key", /API key.*_API_KEY/],
    ["model", /has no model called "m"/],
  ] as const)("a wrong %s stops at once and says so", async (error, message) => {
    const mock = await mockProvider(() => ({ error }));

    await expect(play(players, optionsFor(mock))).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
    expect(mock.requests).toHaveLength(1);
  });

  test("an exhausted quota voids the match at once", async () => {
    const mock = await mockProvider(() => ({ error: "quota" }));

    const { result } = await play(players, optionsFor(mock));

    expect(result).toMatchObject({ ...VOID, detail: expect.stringContaining("no quota") });
    expect(mock.requests).toHaveLength(1);
  });

  test("a provider that stays down voids the match, and nobody loses", async () => {
    const mock = await mockProvider(({ turn }) => (turn < 2 ? answer() : { error: "outage" }));
    const options = optionsFor(mock, { patienceSeconds: 0.1 });

    const { result, replay } = await play(players, options, { turns: 5 });

    expect(result).toMatchObject({ ...VOID, turns: 2 });
    expect(result.players[0]).toMatchObject({ rank: null, forfeit: null, model: { calls: 2 } });
    expect(verifyReplay(replay).status).toBe("verified");
  });
});

test("a wrong key does not wait for a rival who is slow to answer", async () => {
  const mock = await mockProvider(({ player }) => (player === 0 ? NEVER : { error: "key" }));

  const match = play([PLAYERS[0], PLAYERS[0]], optionsFor(mock));

  await expect(match).rejects.toThrow(/refused the API key/);
  await vi.waitFor(() => expect(mock.requests.some((call) => call.abandoned)).toBe(true), 30_000);
});

test("Retry-After is honoured", async () => {
  const mock = await failingOnce({ error: "rate-limit", headers: { "retry-after": "1" } });

  await play(PLAYERS, optionsFor(mock));

  expect(mock.requests[1].at - mock.requests[0].at).toBeGreaterThan(990);
});

test("a Retry-After of a day voids the match, and says how long it was", async () => {
  const mock = await failingOnce({ error: "rate-limit", headers: { "retry-after": "86400" } });

  const { result } = await play(PLAYERS, optionsFor(mock));

  expect(result).toMatchObject({ ...VOID, detail: expect.stringContaining("86400 s") });
});

test.each<[string, MockReply]>([
  ["a lost connection", { hangUp: true }],
  ["a proxy's error page", { status: 502, body: "<html>Bad gateway</html>" }],
  ["an error sent with status 200", { status: 200, body: { error: { code: 502, message: "x" } } }],
  ["a body that is no JSON", { status: 200, body: "<html>" }],
  ["a response without choices", { status: 200, body: { choices: [] } }],
  ["a response over the limit", { text: "x".repeat(9 * 1024 * 1024) }],
])("%s is the provider's fault, not the model's", async (_, reply) => {
  const mock = await failingOnce(reply);

  const { replay, usage } = await play(PLAYERS, optionsFor(mock, { patienceSeconds: 0.05 }));

  expect(replay.turns[0].orders[0]).toEqual({ move: "left" });
  expect(usage).toMatchObject({ calls: 1, retries: 0 });
});

test("an answer that the provider broke off and charged for is on the bill", async () => {
  const choices = [{ message: { content: "{" }, finish_reason: "error" }];
  const usage = { prompt_tokens: 100, completion_tokens: 1 };
  const mock = await failingOnce({ status: 200, body: { choices, usage } });

  const played = await play(PLAYERS, optionsFor(mock, { patienceSeconds: 0.05 }));

  expect(played.turns[0].calls).toMatchObject([{ failed: true }, { answer: expect.any(String) }]);
  expect(played.usage).toMatchObject({ calls: 2, retries: 0, paid: { tokens: 221 } });
});

test("a content filter's error is a refusal", async () => {
  const error = { code: 403, message: "Your input was flagged", metadata: { reasons: ["x"] } };
  const mock = await mockProvider(() => ({ status: 403, body: { error } }));

  const { usage } = await play(PLAYERS, optionsFor(mock, { maxCost: 1 }));

  expect(usage.unusable).toEqual({ refused: 1 });
});

test.each<[number, unknown]>([
  [404, { error: { message: "No endpoints found that can handle the requested parameters." } }],
  [422, { detail: "Extra inputs are not permitted" }],
  [500, { error: "failed to parse grammar" }],
])("a schema refused with status %i falls back on text", async (status, body) => {
  const mock = await mockProvider(({ schema }) => (schema ? { status, body } : answer()));

  const { turns } = await play(PLAYERS, optionsFor(mock));

  expect(turns[0].calls).toMatchObject([{ structured: false }]);
});

test("a request that is rejected with and without the schema is bad set-up", async () => {
  const body = { error: { message: "The context is too long." } };
  const mock = await mockProvider(() => ({ status: 400, body }));

  await expect(play(PLAYERS, optionsFor(mock))).rejects.toThrow(/rejected.*context is too long/);
  expect(mock.requests).toHaveLength(2);
});

test("a key is not taken along on a redirect", async () => {
  const elsewhere = await mockProvider();
  const headers = { location: `${elsewhere.url}/messages` };
  const mock = await mockProvider(() => ({ status: 307, body: "", headers }));

  await expect(play(["llm:anthropic/m", "idle"], optionsFor(mock))).rejects.toThrow(/redirects/);
  expect(elsewhere.requests).toEqual([]);
});

test("a server that has gone away voids the match", async () => {
  const mock = await mockProvider();
  await mock.close();

  const { result } = await play(PLAYERS, optionsFor(mock, { patienceSeconds: 0.1 }));

  expect(result).toMatchObject({ ...VOID, detail: expect.stringContaining("was refused") });
  expect(result.players[0].model).toBeUndefined();
});

test("a model that never answers runs into its own time limit, and does not forfeit", async () => {
  const mock = await mockProvider(() => NEVER);
  const options = optionsFor(mock, { patienceSeconds: 0 });

  const { result } = await play(["llm:openai/m,timeoutSeconds=0.1", "idle"], options);

  expect(result).toMatchObject({ ...VOID, detail: expect.stringContaining("no answer in 0.1 s") });
});

test("what a failed turn paid for is on record, for both players", async () => {
  const mock = await mockProvider(({ player, prompt }) => {
    if (player === 1) return answer();
    return prompt.includes("Try again") ? { error: "quota" } : "Hm.";
  });

  const { result, replay } = await play([PLAYERS[0], PLAYERS[0]], optionsFor(mock));

  expect(result.players.map(({ model }) => model!.paid.tokens)).toEqual([120, 120]);
  expect(replay.interruption!.reports![0].model!.calls).toMatchObject([{ answer: "Hm." }]);
});

test("stopping the match hangs up on a call in flight", async () => {
  const stop = new AbortController();
  const mock = await mockProvider(() => (stop.abort(), NEVER));

  const { result } = await play(PLAYERS, optionsFor(mock), { signal: stop.signal });

  expect(result).toMatchObject({ status: "stopped", reason: "interrupted" });
  await vi.waitFor(() => expect(mock.requests[0].abandoned).toBe(true), 30_000);
});

test("secrets that a provider echoes are in no answer, log, notice or error", async () => {
  const mock = await mockProvider(({ index, headers, path }) => {
    const echo = `${"x".repeat(330)} ${headers["x-api-key"]} ${headers.authorization} ${path}`;
    if (index === 0) return { text: answer({}, echo), thinking: echo };
    return { status: 500, body: { error: { message: echo } } };
  });
  const url = `${mock.url.replace("//", "//me:p%40ssword@")}?token=hunter22`;
  const notices: string[] = [];
  const options = { patienceSeconds: 0.05, onNotice: (notice: string) => notices.push(notice) };

  const { text } = await play(["llm:anthropic/m", "idle"], optionsFor({ url }, options), {
    turns: 2,
  });

  const login = Buffer.from("me:p@ssword").toString("base64");
  expect(mock.requests[0].headers.authorization).toBe(`Basic ${login}`);
  expect(mock.requests[0].path).toBe("/v1/messages?token=hunter22");
  expect(notices[0]).toContain("[redacted]");
  for (const secret of [MOCK_KEY.slice(0, 9), "ssword", "hunter", login.slice(0, 9)])
    expect(text + notices.join()).not.toContain(secret);
});

test("credentials in the shared base URL do not go to a player's own server", async () => {
  const [shared, own] = [await mockProvider(), await mockProvider()];
  const url = shared.url.replace("//", "//me:password@");

  await play([`llm:compatible/m,baseUrl=${own.url}`, "idle"], optionsFor({ url }));

  expect(own.requests[0].headers.authorization).toBeUndefined();
});
