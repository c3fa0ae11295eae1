import { expect, test } from "vitest";
import { verifyReplay } from "../../src/index.ts";
import { answer, mockProvider } from "../support/mock-provider.ts";
import { optionsFor, play } from "./play.test-kit.ts";

const PLAYERS = ["llm:compatible/m", "idle"];

test("a model hears of its last orders, what was rejected and why, and what happened", async () => {
  const mock = await mockProvider(() => answer({ move: "warp", weapon: "torpedo" }, "Go forward."));

  const { result, replay, game } = await play(PLAYERS, optionsFor(mock), { turns: 2 });

  const [{ rejected, events }] = replay.turns;
  expect(mock.requests).toHaveLength(2);
  expect(result.players[0].rejectedOrders).toBe(2);
  expect(mock.requests[1].prompt).toContain('{"move":"warp","weapon":"torpedo"}');
  expect(mock.requests[1].prompt).toContain(`- move: ${rejected[0].reason}`);
  expect(mock.requests[1].prompt).toContain(game.describeEvent(events[0]));
});

test("a note is cut to size, stays until the next, and is shown to nobody else", async () => {
  const notes = [`first ${"x".repeat(5000)}`, undefined, "second", ""];
  const mock = await mockProvider(({ turn, player }) =>
    answer({}, "", player === 0 ? notes[turn] : undefined),
  );

  await play([PLAYERS[0], PLAYERS[0]], optionsFor(mock), { turns: 5 });

  const shownTo = (seat: number) =>
    mock.requests
      .filter(({ player }) => player === seat)
      .map(({ prompt }) => /## Your plan\n\n(.*)/.exec(prompt)?.[1]);
  const first = `${notes[0]!.slice(0, 499)}…`;
  expect(shownTo(0)).toEqual([undefined, first, first, "second", undefined]);
  expect(shownTo(1)).toEqual(new Array(5).fill(undefined));
});

test("the retry says why, and its answer counts", async () => {
  const mock = await mockProvider(({ index }) =>
    index === 0 ? { text: '{"reasoning": "Well', ending: "cut-off" } : answer({ move: "left" }),
  );

  const { replay, usage } = await play(PLAYERS, optionsFor(mock));

  const [first, retry] = mock.requests.map(({ prompt }) => prompt);
  expect(retry.startsWith(first)).toBe(true);
  expect(retry.slice(first.length)).toContain("it was cut off");
  expect(replay.turns[0].orders[0]).toEqual({ move: "left" });
  expect(usage).toMatchObject({ calls: 2, retries: 1 });
  expect(usage.unusable).toEqual({});
});

test("the replay holds every word that was sent and received, and the fixed part once", async () => {
  const said = (index: number) => (index === 1 ? "Hm." : `Here:\n${answer({}, `Turn ${index}.`)}`);
  const mock = await mockProvider(({ index }) => ({ text: said(index), thinking: `T${index}` }));
  const players = ["llm:compatible/m,instructions=Be bold.,temperature=0", "idle"];

  const { turns, replay } = await play(players, optionsFor(mock), { turns: 2 });

  expect(turns.flatMap(({ calls }) => calls)).toMatchObject(
    mock.requests.map(({ prompt }, i) => ({ prompt, answer: said(i), thinking: `T${i}` })),
  );
  expect(turns.map(({ system }) => system)).toEqual([mock.requests[2].system, undefined]);
  expect(turns[0].settings).toMatchObject({ provider: "compatible", model: "m", temperature: 0 });
  expect(verifyReplay(replay).status).toBe("verified");
});

test.each(["duel", "salvage", "forage"])(
  "%s: the prompt does not grow with the match, and never shows the seed",
  async (game) => {
    const mock = await mockProvider(() => answer({}, "r".repeat(2000), "n".repeat(2000)));
    const seed = 8_765_432_109_876;

    await play([PLAYERS[0], "random"], optionsFor(mock), { game, turns: 30, seed });

    const sizes = mock.requests.map(({ prompt }) => prompt.length);
    expect(sizes.length).toBeGreaterThan(10);
    expect(Math.max(...sizes)).toBeLessThan(sizes[1] + 6000);
    expect(new Set(mock.requests.map(({ system }) => system)).size).toBe(1);
    expect(JSON.stringify(mock.requests)).not.toContain(String(seed));
  },
);
