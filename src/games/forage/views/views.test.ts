// What people and models are shown of a world.
import { expect, test } from "vitest";
import { BUSH, RESTING, stateOf, tuned, worldOf } from "../forage.test-kit.ts";
import { forage } from "../game.ts";

const SMALL = { world: { width: 40, height: 20 }, match: { cellSize: 10 } };
const state = {
  ...stateOf({
    agents: [
      { tribe: 0, alive: false, energy: 0 },
      { tribe: 1, ...RESTING, x: 1.006, target: BUSH },
    ],
    bushes: [{ x: 30, amount: 3 }],
    players: 2,
  }),
  cells: [0, -1, -1, -1, -1, 1, 1, -1],
};

test("a scene holds compact columns", () => {
  const policy = { lowEnergy: 30, safeEnergy: 70, trips: "worthwhile" };
  expect(forage.restore(state, { seed: 1, config: SMALL }).frame().scene).toEqual({
    tick: 0,
    blueprints: ["human", "bush"],
    agents: {
      id: [0, 1],
      blueprint: [0, 0],
      tribe: [0, 1],
      x: [10, 1.01],
      y: [10, 10],
      energy: [0, 50],
      alive: [0, 1],
      motion: [0, 3],
      mode: [0, 1],
      target: [-1, BUSH],
    },
    resources: { id: [BUSH], blueprint: [1], x: [30], y: [10], amount: [3] },
    cells: "0....11.",
    policies: [policy, policy],
  });
});

test("a model sees the world from its own side, with trips worked out", () => {
  expect(forage.observe(state, 1, forage.resolveConfig(SMALL))).toMatchObject({
    turnsLeft: 100,
    you: { tribe: 1, alive: 1, cellsHeld: 2 },
    rivals: [{ tribe: 0, alive: 0, cellsHeld: 1 }],
    yourAgents: [{ id: 1, nearestFood: { id: BUSH, distance: 29, tripCost: 21 } }],
    map: { rows: ["0...", ".YY."] },
  });
});

test("a model's view stays small in a large world", () => {
  const populations = ["human", "bush"].map((blueprint) => ({ blueprint, count: 3000 }));
  const config = forage.resolveConfig({ world: { width: 2000, height: 2000 }, populations });
  const view = forage.observe(forage.create({ seed: 1, players: 2, config }).snapshot(), 0, config);
  expect(view).toMatchObject({ weakerAgentsNotListed: 2940, resourcesNotListed: 2960 });
  expect(JSON.stringify(view).length).toBeLessThan(16_000);
});

test("each event reads as a line", () => {
  const agents = [{ ...RESTING, energy: 65, target: BUSH }, { energy: 1 }];
  const { events } = worldOf({ agents, bushes: [{ amount: 1, x: 12 }], players: 1 }).step([]);
  expect(events.map(forage.describeEvent)).toEqual([
    "agent 1 of tribe 0 starves at (10, 10)",
    "agent 0 of tribe 0 eats from resource 100 and gains 10 energy",
    "resource 100 at (12, 10) is eaten bare",
    "agent 0 of tribe 0 recovers and leaves survival mode",
  ]);
});

test("the briefing's examples are played under its own config", () => {
  const briefing = (config) => forage.briefing(forage.resolveConfig(config));
  expect(briefing({})).toContain("ends the turn resting at (0, 0) with 18.9 energy.");
  expect(briefing(tuned({ rejuvenation: { restorePerTick: 1 } }))).toContain(
    "at (0, 0) with 27 energy.",
  );
});

test.each([
  { populations: [] },
  { world: { width: 1e9, height: 0.5 } },
  { world: { width: 0.0005, height: 1e9 }, match: { cellSize: 1e-9 } },
  {
    blueprints: { statue: { vitality: {} } },
    populations: [{ blueprint: "statue", at: [[1, 1]] }],
  },
])("there is a briefing for %j", (config) => {
  expect(forage.briefing(forage.resolveConfig(config))).not.toMatch(/NaN|undefined|Infinity/);
});
