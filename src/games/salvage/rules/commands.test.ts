import { describe, expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import { asteroid, play, ship, STATIONS } from "../testing/salvage.test-kit.ts";

const FLEET = [ship(0), ship(1, { y: 100 }), ship(4, { y: 200 })];
const uranium = (mass) => ({ material: "uranium", mass });

describe("a ship's order is rejected whole, and the others stand", () => {
  test.each([
    ["an unknown ship", { id: 99 }, /99, which is not a ship of yours. Your ships are 0 to 3/],
    ["an enemy ship", { id: 4 }, /4, which is not a ship of yours/],
    ["a destroyed ship", { id: 2 }, /ship 2, which has been destroyed/],
    ["no ship", {}, /id/],
    ["an unknown material", { id: 0, jettison: { material: "gold", mass: 5 } }, /material/],
    ["an unknown key", { id: 0, warp: 9 }, /warp/],
    ["a string", { id: 0, thrust: "5" }, /thrust/],
    ["null", { id: 0, turn: null }, /turn/],
    ["NaN", { id: 0, laser: NaN }, /laser/],
    ["infinity", { id: 0, jettison: uranium(Infinity) }, /mass/],
    ["thrust and turn", { id: 0, thrust: 1, turn: 1 }, /more than one/],
    ["turn and jettison", { id: 0, turn: 1, jettison: uranium(5) }, /more than one/],
    ["thrust and jettison", { id: 0, thrust: -1, jettison: uranium(1) }, /more than one/],
  ])("for %s", (_, order, reason) => {
    const raw = [
      {
        ships: [
          { ...order, shield: 5 },
          { id: 1, shield: 1 },
        ],
      },
      {},
    ];
    const { state, rejected } = play({ ships: FLEET, raw });
    expect(rejected).toEqual([
      { player: 0, path: "ships.0", reason: expect.stringMatching(reason) },
    ]);
    expect(state.ships).toEqual([FLEET[0], { ...FLEET[1], fuel: 29, shields: 16 }, FLEET[2]]);
  });
});

test("a ship's first valid order stands", () => {
  const orders = [
    { id: 0, shield: "1" },
    { id: 0, shield: 2, thrust: 1, turn: 1 },
    { id: 0, shield: 3 },
    { id: 0, shield: 4 },
  ];
  const { ships, rejected } = play({ ships: FLEET, raw: [{ ships: orders }, {}] });
  expect(ships[0].shields).toBe(18);
  expect(rejected.map(({ path }) => path)).toEqual(["ships.0", "ships.1", "ships.3"]);
});

test("a manoeuvre of 0 is none", () => {
  const orders = { 0: { thrust: 0, turn: 1, jettison: uranium(0) } };
  const { ships, rejected } = play({ ships: FLEET, orders });
  expect(rejected).toEqual([]);
  expect(ships[0].heading).toBeCloseTo(1, 12);
});

test("orders last one turn", () => {
  const { world, ships } = play({
    ships: [ship(0)],
    orders: { 0: { turn: 1, shield: 1, laser: 9 } },
  });
  world.step([{}, {}]);
  expect(world.snapshot().ships).toEqual([ships[0]]);
});

test("a turn short of fuel is limited to π, so it never reverses", () => {
  // Half a circle costs 0.176 here, and the tank holds 0.15: unlimited, the angle would be 4.1.
  const { seen, ships } = play({ ships: [ship(0, { fuel: 0.15 })], orders: { 0: { turn: 3 } } });
  expect(seen[1].ships[0].heading).toBeCloseTo(0.08 * Math.PI, 9);
  expect(ships[0].heading).toBeCloseTo((0.15 * 648000) / (2 * 40.15 * 144 * Math.PI), 1);
  expect(ships[0].fuel).toBe(0);
});

test("a ship that docks in mid-turn fires no beam and pays for none", () => {
  const { ships, state, eventsOf } = play({
    vinyl: [0, 50],
    ships: [ship(0, { x: 200, y: 256, vx: 30 })],
    orders: { 0: { laser: 200 } },
  });
  expect(ships[0]).toMatchObject({ docked: true, fuel: 30 });
  expect(eventsOf("beam")).toEqual([]);
  expect(state.stations[1].vinyl).toBe(50);
});

describe("the ledger names the cause", () => {
  const price = 70 / (6 * 30 * 40);
  const oneStep = { world: { subSteps: 1 } };
  test.each([
    [{ thrust: 10 }, {}, { thrust: -10 * price }],
    [{ thrust: 10 }, { vx: 26 }, { thrust: -10 * price, governor: -6 * price }],
    [{ turn: 3 }, {}, { turn: (-2 * 70 * 144 * 9) / 648000 }],
    [{ shield: 4, laser: 100 }, {}, { shield: -4, laser: -2 }],
    [{ jettison: uranium(5) }, {}, { jettison: -5 }],
    [{ jettison: { material: "vinyl", mass: 5 } }, { cargo: 9 }, {}],
    [{ thrust: 60 }, { ...STATIONS[0], docked: true }, {}],
  ])("of %j by a ship with %j", (order, changes, expected) => {
    const { world } = play({ ships: [ship(0, changes)], orders: { 0: order }, config: oneStep });
    expectClose(flowsOf(world), expected);
  });

  test("of a meal and of a wreck", () => {
    const { world } = play({
      ships: [ship(0, { fuel: 10, shields: 1 }), ship(4, { x: -50 })],
      asteroids: [asteroid(8, { material: "uranium", mass: 7 })],
      orders: { 4: { laser: 200 } },
    });
    expect(flowsOf(world)).toEqual({ uranium: 7, wreck: -17 });
  });

  const flowsOf = (world) =>
    Object.fromEntries(Object.entries(world.ledger()[0].flows).filter(([, tons]) => tons !== 0));
});
