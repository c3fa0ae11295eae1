import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openTextEnvironment } from "../../src/index.ts";
import { optionsFor, play } from "../models/play.test-kit.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { answer, mockProvider } from "../support/mock-provider.ts";

async function open(options) {
  const environment = await openTextEnvironment(options);
  onTestFinished(() => environment.close());
  return environment;
}

test("a learner reads what an llm: player reads, and its answers play the same match", async () => {
  const answers = [
    answer({ move: "forward", weapon: "torpedo" }, "Closing.", "keep going"),
    `Here it is:\n\`\`\`json\n${answer({ move: "up", rotate: "Hard Left" })}\n\`\`\``,
    answer(),
  ];
  const mock = await mockProvider(({ turn }) => answers[turn]);
  const { result } = await play(["llm:openai/mock", "sniper"], optionsFor(mock), { turns: 3 });
  const config = { time: { maxTurns: 3 } };
  const environment = await open({ game: "duel", config, seats: [0], opponents: ["sniper"] });
  const steps = [await environment.reset(7)];
  for (const text of answers) steps.push(await environment.step([text]));
  expect(environment.system).toBe(mock.requests[0].system);
  expect(steps.slice(0, 3).map(({ prompts }) => prompts[0])).toEqual(
    mock.requests.map(({ prompt }) => prompt),
  );
  expect((await environment.saveReplay(join(scratch(), "text.jsonl"))).hash).toBe(result.hash);
});

test("a game without an encoding rewards the outcome", async () => {
  const game = join(ROOT, "examples/beacon.ts");
  const environment = await open({ game, opponents: ["chaser"], autoreset: "same-step" });
  let step = await environment.reset(1);
  const rewards = [];
  while (step.ended.length === 0) {
    step = await environment.step(['{"orders": {"drive": 11}}']);
    rewards.push(step.rewards[0]);
  }
  expect(rewards).toEqual([...new Array(29).fill(0), -1]);
  expect(step.rejected).toEqual([[expect.stringMatching(/^drive: .*10/)]]);
  expect(step.finalPrompts[0]).toMatch(/^# Turn 30\n/);
  expect(step.prompts[0]).toMatch(/^# Turn 0\n/);
  expect(step.prompts[0]).not.toContain("Your last orders");
});

test("each learner has its own prompt and plan, and is told of an unusable answer", async () => {
  const environment = await open({ game: "duel", seats: "all" });
  await environment.reset(1);
  await environment.step(['{"orders": {}, "plan": "wait for $& them"}', '{"orders": {}}']);
  const { prompts, unusable } = await environment.step(["", '{"orders": {"move": "left"}}']);
  expect(unusable).toEqual(["empty", null]);
  expect(prompts[0]).toMatch(/player 0[^]*could not be used: it was empty[^]*wait for \$& them/);
  expect(prompts[1]).toMatch(/player 1[^]*\{"move":"left"\}/);
  expect(prompts[1]).not.toContain("wait for");
  await expect(environment.step(["", null])).rejects.toThrow("an answer must be text, not null");
  await expect(environment.step("{}")).rejects.toThrow("must be a list of 2");
});
