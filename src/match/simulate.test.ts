import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { defineGame } from "../core/own-game/define.ts";
import { duel } from "../games/duel/game.ts";
import { forage } from "../games/forage/game.ts";
import { parseReplay } from "../replay/parse.ts";
import { verifyReplay } from "../replay/verify.ts";
import { SimulationControl } from "./control.ts";
import { simulate } from "./simulate.ts";

/** A tank that fills to 10, and never marks a sub-step. */
const rules = {
  name: "tank",
  summary: "",
  rulesVersion: 1,
  seats: { min: 0, max: 0 },
  config: z.object({ inflow: z.number().min(0).default(1), leak: z.number().default(0) }),
  state: z.object({ turn: z.number(), level: z.number() }),
  orders: z.object({}),
  causes: ["inflow", "leak"],
  causesIn: ({ leak }) => (leak > 0 ? ["inflow", "leak"] : ["inflow"]),
  create: () => ({ turn: 0, level: 0 }),
  step(tank, _, { config: { inflow, leak }, ledger }) {
    tank.level += inflow - leak;
    ledger.post(0, "inflow", inflow);
    if (leak > 0) ledger.post(0, "leak", -leak);
    return [];
  },
  energy: ({ level }) => [level],
  scores: () => [],
  ending: ({ level }) => (level >= 10 ? "full" : null),
  briefing: () => "",
  withChange: (_, config, change) => ({ ...config, ...change }),
  sliders: (_, { inflow }) => [{ key: "inflow", value: inflow, min: 0, max: 5, step: 1 }],
};
const tank = defineGame(rules);

async function ticksSeen(options) {
  const seen = [];
  const { ticks } = await simulate({ seed: 1, ...options, watch: (_, tick) => seen.push(tick) });
  expect(seen).toEqual(Array.from({ length: ticks + 1 }, (_, tick) => tick));
  return ticks;
}

test("every tick is watched once, whether or not the rules mark their sub-steps", async () => {
  expect(await ticksSeen({ game: forage, ticks: 25 })).toBe(25);
  expect(await ticksSeen({ game: forage, config: { match: { maxTurns: 3 } } })).toBe(30);
  expect(await ticksSeen({ game: tank })).toBe(10);
  expect(await ticksSeen({ game: tank, ticks: 12 })).toBe(12);
  expect(await ticksSeen({ game: tank, ticks: 0 })).toBe(0);
});

test.each([
  [{ game: duel }, "duel needs 2 players"],
  [{ game: "forage" }, "takes a game"],
  [{ game: tank, ticks: 1.5 }, "whole number"],
  [{ game: tank, tiks: 1 }, 'Did you mean "ticks"'],
])("bad options are refused: %#", async (options, message) => {
  await expect(simulate({ seed: 1, ...options })).rejects.toThrow(message);
});

test("a frame that is too large is refused before it is built, and only if it is wanted", async () => {
  const scene = vi.fn();
  const game = defineGame({ ...rules, scene, frameBytes: () => 2 ** 28 });
  await expect(simulate({ game, seed: 1, record() {} })).rejects.toThrow(/256 MB.*limit is 100/);
  expect((await simulate({ game, seed: 1 })).ticks).toBe(10);
  expect(scene).not.toHaveBeenCalled();
});

describe("under control", () => {
  function start(options = {}) {
    const control = new SimulationControl();
    const run = { control, tick: -1, lines: [] };
    control.pause();
    const done = simulate({
      game: tank,
      seed: 1,
      control,
      record: (_, text) => void run.lines.push(text),
      watch: (_, tick) => (run.tick = tick),
      ...options,
    });
    const reach = (tick) => vi.waitFor(() => expect(run.tick).toBe(tick), { interval: 1 });
    return Object.assign(run, { done, reach });
  }

  async function steered() {
    const { control, reach, done, lines } = start();
    control.step();
    control.step();
    await reach(2);
    control.change({ inflow: 5 });
    control.change({ leak: 1 });
    expect(() => control.change({ inflow: -1 })).toThrow("inflow must be at least 0");
    expect(control.state().sliders).toMatchObject([{ value: 5 }]);
    control.resume();
    return { ...(await done), control, text: lines.join("\n") };
  }

  test("changes act from the next turn, the books go on, and the replay verifies", async () => {
    const { ticks, ledger, text, control } = await steered();
    expect(ticks).toBe(4);
    expect(ledger).toEqual([{ opening: 0, closing: 10, flows: { inflow: 12, leak: -2 } }]);
    const replay = parseReplay(text);
    const changes = replay.turns.map(({ change }) => change);
    expect(changes).toEqual([undefined, undefined, { inflow: 5, leak: 1 }, undefined]);
    expect(verifyReplay(replay, tank).status).toBe("verified");
    expect(() => control.change({ inflow: 1 })).toThrow("not running");
  });

  test.each([
    ['"inflow":4', "hash"],
    ['"inflow":-1', "its change is refused"],
  ])("a replay whose change is edited to %s fails in that turn", async (edit, message) => {
    const replay = parseReplay((await steered()).text.replace('"inflow":5', edit));
    const failure = { status: "failed", turn: 2, message: expect.stringContaining(message) };
    expect(verifyReplay(replay, tank)).toMatchObject(failure);
  });

  test("a slow pace holds the run back, and a new pace acts at once", async () => {
    const run = start();
    run.control.setPace(0.001);
    run.control.resume();
    await run.reach(1);
    await sleep(20);
    expect(run.tick).toBe(1);
    run.control.setPace(null);
    expect((await run.done).ticks).toBe(10);
  });

  test("a paused run can be stopped, and drops the change that was waiting", async () => {
    const stop = new AbortController();
    const { control, reach, done, lines } = start({ signal: stop.signal });
    await reach(0);
    control.change({ inflow: 5 });
    stop.abort();
    expect(await done).toMatchObject({ ticks: 0, result: { status: "stopped" } });
    expect(verifyReplay(parseReplay(lines.join("\n")), tank).status).toBe("verified");
  });
});
