import { expect, test } from "vitest";
import { forage } from "../game.ts";

const start = (populations, players = 0, more = {}) =>
  forage.create({ seed: 5, players, config: { populations, ...more } }).snapshot();
const places = (entities) => entities.map(({ x, y }) => [x, y]);

test("ids follow the order of the populations, and an inert blueprint only takes up ids", () => {
  const populations = ["bush", "human", "rock", "bush"].map((blueprint) => ({
    blueprint,
    count: 2,
  }));
  const { agents, resources } = start(populations, 2, { blueprints: { rock: {} } });
  expect(resources.map(({ id }) => id)).toEqual([0, 1, 8, 9]);
  expect(agents.map(({ id, tribe }) => [id, tribe])).toEqual([
    [2, 0],
    [3, 0],
    [4, 1],
    [5, 1],
  ]);
});

test("an agent starts idling, in normal mode, free to harvest", () => {
  const { agents, tribes, cells } = start([{ blueprint: "human", at: [[3, 4]] }]);
  expect([tribes, cells]).toEqual([[], []]);
  expect(agents).toMatchObject([
    {
      tribe: null,
      x: 3,
      y: 4,
      energy: 50,
      alive: true,
      motion: "idling",
      mode: "normal",
      target: null,
      nextHarvestTick: 0,
    },
  ]);
});

test("a population is spread evenly over its region", () => {
  const region = { x: 20, y: 60, width: 40, height: 20 };
  const tiles = {};
  for (const { x, y } of start([{ blueprint: "human", count: 8000, region }]).agents) {
    const tile = `${Math.floor((x - 20) / 10)} ${Math.floor((y - 60) / 5)}`;
    tiles[tile] = (tiles[tile] ?? 0) + 1;
  }
  expect(Object.keys(tiles)).toHaveLength(16);
  // 500 each is expected, with a standard deviation of 22.
  for (const count of Object.values(tiles)) expect(Math.abs(count - 500)).toBeLessThan(80);
});

test("the other tribes are tribe 0's half turn and mirror images", () => {
  const { agents } = start([{ blueprint: "human", at: [[10, 20]] }], 4, {
    world: { width: 200, height: 100 },
  });
  expect(places(agents)).toEqual([
    [10, 20],
    [190, 80],
    [190, 20],
    [10, 80],
  ]);
});

test("with two players, random resources come in half-turned pairs, with an odd one at the centre", () => {
  const bushes = places(start([{ blueprint: "bush", count: 7 }], 2).resources);
  expect(bushes.slice(3)).toEqual([
    ...bushes.slice(0, 3).map(([x, y]) => [128 - x, 128 - y]),
    [64, 64],
  ]);
});

test("resources at given points stay as given", () => {
  expect(places(start([{ blueprint: "bush", at: [[1, 2]] }], 2).resources)).toEqual([[1, 2]]);
});

test("an empty world plays", () => {
  const world = forage.create({ seed: 1, players: 2, config: { populations: [] } });
  world.step([]);
  expect([world.scores(), world.census().total.meanEnergy]).toEqual([[0, 0], 0]);
});

test("limits that depend on the players are refused before anything is made", () => {
  expect(() => start([{ blueprint: "human", count: 3e6 }], 4)).toThrow(
    "12000000 entities. The limit is 10000000",
  );
  const vast = { world: { width: 1e6, height: 1e6 } };
  expect(() => start([], 1, vast)).toThrow("15625000000 cells of territory. The limit is 10000000");
  expect(start([], 0, vast).cells).toEqual([]);
});
