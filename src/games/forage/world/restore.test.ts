import { expect, test } from "vitest";
import { BUSH, stateOf } from "../forage.test-kit.ts";
import { forage } from "../game.ts";

const config = {
  blueprints: { bold: { extends: "human", intelligence: { lowEnergy: 10, trips: "always" } } },
  populations: [
    { blueprint: "human", count: 5 },
    { blueprint: "human", count: 5 },
    { blueprint: "bush", count: 6 },
    { blueprint: "bold", count: 8 },
    { blueprint: "bush", count: 0 },
  ],
};

test.each([0, 1, 3])("with %d players, a restored world goes on bit for bit", (players) => {
  const world = forage.create({ seed: 9, players, config });
  for (let turn = 0; turn < 20; turn++) {
    const copy = forage.restore(JSON.parse(JSON.stringify(world.snapshot())), { seed: 9, config });
    expect(copy.hash()).toBe(world.hash());
    expect(copy.step([]).events).toEqual(world.step([]).events);
    expect([copy.snapshot(), copy.census().total.harvests]).toEqual([
      world.snapshot(),
      world.census().total.harvests,
    ]);
  }
});

test("every field of a snapshot counts in the hash", () => {
  const scene = { agents: [{ target: BUSH }], bushes: [{}, {}], players: 2 };
  const hashOf = (state) => forage.restore(state, { seed: 1, config }).hash();
  const state = forage.restore(stateOf(scene), { seed: 1, config }).snapshot();
  const OTHER = { human: "bold", idling: "resting", normal: "survival", true: false };
  const variants = [state, { ...state, tick: 1 }, { ...state, cells: state.cells.with(7, 1) }];
  for (const [key, value] of Object.entries(state.agents[0])) {
    variants.push({ ...state, agents: [{ ...state.agents[0], [key]: OTHER[value] ?? value + 1 }] });
  }
  for (const key of ["id", "x", "y", "amount", "growthTicks"]) {
    const [first, second] = state.resources;
    variants.push({ ...state, resources: [first, { ...second, [key]: second[key] + 1 }] });
  }
  expect(new Set(variants.map(hashOf)).size).toBe(variants.length);
});

test("a state written by hand may have any ids, in any order", () => {
  const state = stateOf({
    agents: [{ id: 70, energy: 20 }, { id: 4 }],
    bushes: [{ id: 90 }, { id: 12 }],
  });
  const world = forage.restore(state, { seed: 1 });
  expect(world.step([]).events[0]).toMatchObject({ type: "harvest", agent: 70, resource: 12 });
  expect(world.snapshot().agents.map(({ id }) => id)).toEqual([4, 70]);
  expect(state.agents[0]).toMatchObject({ id: 70, energy: 20 });
});

test.each([
  [stateOf({ agents: [{ blueprint: "humna" }] }), 'agents.0.blueprint cannot be "humna"'],
  [stateOf({ agents: [{ blueprint: "constructor" }] }), "there is no such blueprint"],
  [stateOf({ bushes: [{ blueprint: "human" }] }), "which has no harvestable"],
  [stateOf({ bushes: [{ id: 0 }] }), "resources.0.id is 0, which another entity has"],
  [stateOf({ agents: [{ x: 129 }] }), "agents.0 is at (129, 10), outside the world"],
  [stateOf({ agents: [{ destinationY: -1 }] }), "agents.0 has a destination outside"],
  [stateOf({ agents: [{ tribe: 0 }] }), "agents.0.tribe must be null"],
  [stateOf({ agents: [{ tribe: 2 }], players: 2 }), "agents.0.tribe must be from 0 to 1, not 2"],
  [{ ...stateOf({ players: 1 }), cells: [0] }, "cells must have 256 items"],
  [
    { ...stateOf({ players: 1 }), cells: Array(256).fill(1) },
    "cells.0 is 1, and there is no such tribe",
  ],
])("a state that does not fit is refused: %#", (state, message) => {
  expect(() => forage.restore(state, { seed: 1 })).toThrow(message);
});

test("a world stops before its timers could overflow", () => {
  const world = forage.restore(stateOf({ tick: 1e9 - 5 }), { seed: 1 });
  expect(() => world.step([])).toThrow("past tick 1000000000");
});
