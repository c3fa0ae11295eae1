// If these fail, a ladder's bot, a preset or the prompt has changed, and the scores that people
// hold no longer mean what new ones would. Undo the change, or make the next version of the suite.
import { describe, expect, test } from "vitest";
import { NEWEST_PROMPT } from "../../players/llm/prompt-versions.ts";
import { fingerprintOf } from "./pinning.ts";
import { PINS } from "./pins.ts";
import { ratingOf } from "./score.ts";
import { SUITE } from "./suite.ts";

test("models get the suite's version of the prompt", () => {
  expect(NEWEST_PROMPT.number).toBe(SUITE.promptVersion);
});

describe.each(SUITE.games)("$name", (entry) => {
  const { name, ladder, pairs } = entry;

  test("the preset and the ladder's bots are those that were measured", async () => {
    expect(await fingerprintOf(entry)).toEqual(PINS[name].fingerprint);
  });

  test("the ladder rises from random to champion, and takes 30 matches or more", () => {
    const ratings = ladder.map((bot) => ratingOf(bot, ladder, PINS[name]));

    expect([ratings[0], ratings.at(-1)]).toEqual([0, 100]);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
    expect(2 * pairs * ladder.length).toBeGreaterThanOrEqual(30);
  });
});
