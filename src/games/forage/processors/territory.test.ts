import { expect, test } from "vitest";
import { STILL, worldOf } from "../forage.test-kit.ts";

const CELL = 17;
const nudge = (id) => ({ id, do: "walk", x: 11 + id, y: 11 });

function twoTribes(match = {}, second = {}) {
  const agents = [{ tribe: 0 }, { tribe: 1, ...second }, { tribe: 0 }];
  return worldOf({
    agents,
    players: 2,
    config: { ...STILL, match: { ticksPerTurn: 1, ...match } },
  });
}

test.each([
  ["a cell marked by one tribe is that tribe's", [[0], []], 0, [1, 0]],
  ["also when it marks it twice", [[0, 2], []], 0, [1, 0]],
  ["a cell marked by several is nobody's", [[0], [1]], -1, [0, 0]],
  ["and numbers do not break the tie", [[0, 2], [1]], -1, [0, 0]],
  ["standing in a cell marks nothing", [[], []], -1, [0, 0]],
])("%s", (_, movers, owner, scores) => {
  const world = twoTribes();
  world.step(movers.map((ids) => ({ agents: ids.map(nudge) })));
  expect([world.snapshot().cells[CELL], world.scores()]).toEqual([owner, scores]);
});

test("a cell scores in every tick until it changes hands", () => {
  const world = twoTribes();
  for (const orders of [[{ agents: [nudge(0)] }], [], [], [{}, { agents: [nudge(1)] }]])
    world.step(orders);
  expect(world.scores()).toEqual([3, 1]);
});

test("walking to where one stands marks nothing", () => {
  const world = twoTribes();
  world.step([{ agents: [{ id: 0, do: "walk", x: 10, y: 10 }] }]);
  expect(world.scores()).toEqual([0, 0]);
});

test("the far walls belong to the last column and row", () => {
  const world = worldOf({ agents: [{ x: 127, y: 127 }], players: 1, config: STILL });
  world.step([{ agents: [{ id: 0, do: "walk", x: 128, y: 128 }] }]);
  expect(world.snapshot().cells.indexOf(0)).toBe(255);
});

test("a dead tribe goes on scoring, and only the living add survivorPoints, once", () => {
  const world = twoTribes({ maxTurns: 4 }, { energy: 3 });
  world.step([{}, { agents: [nudge(1)] }]);
  while (world.ending() === null) world.step([]);
  expect(world.scores()).toEqual([200, 4]);
  world.step([]);
  expect(world.scores()).toEqual([200, 5]);
});
