import { expect, test } from "vitest";
import { duel } from "../../games/duel/game.ts";
import { GAMES } from "../../games/index.ts";
import { FIRST_PROMPT, NEWEST_PROMPT as version } from "./prompt-versions.ts";
import { systemPrompt, turnPrompt } from "./prompt.ts";

const place = { game: duel, config: duel.resolveConfig(), player: 1, version };
const worded = (wording: object) => ({ ...duel, wordingFor: () => ({ ...duel, ...wording }) });
const view = { turn: 0, state: duel.create({ seed: 1 }).snapshot(), events: [], rejected: [] };

test.each(GAMES)("$name: the system prompt is the briefing, the form, the instructions", (game) => {
  const config = game.resolveConfig();
  const [first, second] = [0, 1].map((player) =>
    systemPrompt({ game, config, player, version }, "Be bold."),
  );

  expect(first.startsWith(game.briefing(config))).toBe(true);
  expect(first).toMatch(/## Your answer.*Be bold\.$/s);
  expect(second).toBe(first);
});

test("the state is seen from the player's own side, with range and bearing", () => {
  const state = JSON.parse(/^\{.*/m.exec(turnPrompt(place, view, {}))![0]);

  expect(state.you.ship).toBe(1);
  expect(state.enemy.rangeFromYou).toBeGreaterThan(0);
  expect(state.enemy.bearingFromYouDegrees).toBeTypeOf("number");
});

test("a flood of events, rejections and orders leaves the prompt bounded", () => {
  const game = worded({ describeEvent: ({ type }) => `${type} ${"x".repeat(1000)}` });
  const promptAfter = (count: number) => {
    const many = <Item>(item: Item) => new Array<Item>(count).fill(item);
    const events = [...many({ type: "routine", substep: 1 }), { type: "death", substep: 2 }];
    const rejected = many({ player: 1, path: "move", reason: "y".repeat(1000) });
    return turnPrompt({ ...place, game }, { ...view, events, rejected }, { orders: many("z") });
  };

  expect(promptAfter(9000).length).toBe(promptAfter(2000).length);
  expect(promptAfter(9000).length).toBeLessThan(20_000);
  expect(promptAfter(9000)).toContain("sub-step 2: death");
  expect(promptAfter(9000)).toContain("… and 8961 others");
});

test("a state too large for any model is refused", () => {
  const game = worded({ observe: () => "x".repeat(1_000_000) });

  expect(() => turnPrompt({ ...place, game }, view, {})).toThrow(/observe function/);
});

test("a note that was cut inside an emoji leaves no half of it in the prompt", () => {
  const prompt = turnPrompt(place, view, { note: `${"🚀🚀".slice(0, 3)}…` });

  expect(prompt).toContain("## Your plan\n\n🚀…\n");
});

test("a game's summary stands for its routine events, except in the first version", () => {
  const events = ["routine", "death"].map((type) => ({ type, substep: 1 }));
  const game = {
    ...worded({ describeEvent: ({ type }) => type }),
    summarizeEvents: () => ({ lines: ["Much routine."], rest: events.slice(1) }),
  };
  const [newest, first] = [version, FIRST_PROMPT].map((version) =>
    turnPrompt({ ...place, game, version }, { ...view, events }, {}),
  );

  expect(newest).toContain("turn\n\n- Much routine.\n- sub-step 1: death\n\n");
  expect(first).toContain("turn\n\n- sub-step 1: routine\n- sub-step 1: death\n\n");
});
