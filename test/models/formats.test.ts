// The samples were written by the first release. Never make them anew: users hold files like them.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseReplay, verifyReplay } from "../../src/index.ts";
import { AnswerCache, keyOf } from "../../src/players/llm/call/answer-cache.ts";
import { freezeModel } from "../../src/players/llm/index.ts";
import { ROOT, scratch } from "../support/cli.ts";

const FIXTURES = join(ROOT, "test/models/fixtures");
const sampleReplay = () => parseReplay(readFileSync(join(FIXTURES, "models.v1.jsonl"), "utf8"));

test("an answer kept in version 1 is found for the same model and question", async () => {
  const folder = scratch();
  cpSync(join(FIXTURES, "answers.v1"), folder, { recursive: true });
  const source =
    "llm:openrouter/maker/model,baseUrl=http://a.invalid/v1,temperature=0.5," +
    "maxOutputTokens=900,reasoningEffort=low,instructions=Be bold.,structured=false";
  const { hash: player } = await freezeModel(source, ".", {}, { env: {} });
  const key = keyOf({ player, matchSeed: 7, seat: 1, system: "The rules.", prompt: "# Turn 0" });

  expect(new AnswerCache(folder).get(key)).toEqual({
    answer: '{"reasoning":"Holding.","orders":{"move":"left"}}',
    thinking: "Hm.",
    ending: "complete",
    tokens: { input: 1000, cached: 600, output: 90, reasoning: 40 },
    cacheWriteTokens: 200,
    reportedCost: 0.25,
    latencyMs: 1200,
    structured: false,
    servedBy: "maker/model-0101",
    warnings: ["topK is not supported"],
  });
});

test("a version 1 replay opens with every model's words and usage", () => {
  const { turns, interruption } = sampleReplay();

  const [big, small] = turns[0].reports!.map(({ model }) => model);
  expect(big).toMatchObject({
    system: expect.stringMatching(/^# Duel/),
    settings: { provider: "anthropic", model: "big", temperature: 0 },
    reasoning: "Closing in.",
    note: "Keep closing.",
    calls: [
      {
        prompt: expect.stringMatching(/^# Turn 0/),
        thinking: "The enemy is far off.",
        tokens: { input: 1000, cached: 600, output: 90, reasoning: 0 },
        cost: 0.00435,
      },
    ],
  });
  expect(small!.calls).toMatchObject([{ unusable: "cut-off", cost: null }, { cost: null }]);
  expect(turns[1].reports![1].model!.unusable).toBe("cut-off");
  expect(interruption!.reports![0].model!.calls).toHaveLength(1);
});

test("it verifies, totals and all, for as long as duel's rules stand", () => {
  const { status } = verifyReplay(sampleReplay());

  expect(status).toBe("verified");
});
