import { expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { salvage } from "../game.ts";
import { asteroid, DEFAULTS, ship, stateOf, STATIONS } from "../testing/salvage.test-kit.ts";
import { encodings } from "./encoding.ts";
import { GOALS } from "./goals.ts";

const [encoding] = encodings;
const SEAT = { config: DEFAULTS, players: 2, player: 0 };

function seen(state, seat = SEAT) {
  const numbers = encoding.observe(state, seat);
  return Object.fromEntries(encoding.features(seat).map(({ name }, i) => [name, numbers[i]]));
}

function ordersFor(goals, state, seat = SEAT) {
  const action = [0, 1, 2, 3].map((slot) => GOALS.indexOf(goals[slot] ?? "drift"));
  return encoding.orders(action, state, seat);
}

/** The state after so many turns in which the enemy gives no orders. */
function pursue(goals, bodies, turns) {
  const world = salvage.restore(stateOf(bodies), { seed: 1 });
  for (let turn = 0; turn < turns; turn++) world.step([ordersFor(goals, world.snapshot())]);
  return world.snapshot();
}

test("a ship reads its stores, and how near and how fast it closes on its station", () => {
  const ships = [ship(0, { x: 0, y: -256, vx: -15, fuel: 15, cargo: 10 })];
  expect(seen(stateOf({ ships, vinyl: [90, 30], turn: 75 }))).toMatchObject({
    timeLeft: 0.75,
    lead: 0.5,
    "ship0.fuel": 0.25,
    "ship0.cargo": 1 / 3,
    "ship0.home.nearness": 0.5,
    "ship0.home.closing": 0.5,
    "ship0.vinyl.found": 0,
  });
});

test("a destroyed ship reads 0 and gets no order, and the others keep their slots", () => {
  const state = stateOf({ ships: [ship(6)] });
  const seat = { ...SEAT, player: 1 };
  const alive = Object.entries(seen(state, seat)).filter(([name]) => name.endsWith("alive"));
  expect(alive.map(([, value]) => value)).toEqual([0, 0, 1, 0]);
  expect(ordersFor(["home", "home", "shield", "home"], state, seat)).toEqual({
    ships: [{ id: 6, shield: 3 }],
  });
});

test("two ships that go for vinyl take an asteroid each", () => {
  const ships = [ship(0), ship(1, { y: 60 })];
  const asteroids = [asteroid(8, { x: 100, mass: 20 }), asteroid(9, { x: 200, y: 90, mass: 25 })];
  const after = pursue(["vinyl", "vinyl"], { ships, asteroids }, 12);
  expect(after.ships.map(({ cargo }) => cargo)).toEqual([20, 25]);
});

test("uranium fills the tank, and home delivers the cargo", () => {
  const ships = [ship(0, { fuel: 5 }), ship(1, { x: -100, y: -100, cargo: 20 })];
  const asteroids = [asteroid(8, { x: 100, material: "uranium", mass: 20 })];
  const after = pursue(["uranium", "home"], { ships, asteroids }, 12);
  expect(after.ships[0].fuel).toBeGreaterThan(24);
  expect(after.stations[0].vinyl).toBe(20);
});

test("a raid burns the enemy's vinyl, and a hunt destroys a laden ship", () => {
  const raider = ship(0, { x: 100, y: 100 });
  expect(pursue(["raid"], { ships: [raider], vinyl: [0, 20] }, 20).stations[1].vinyl).toBeLessThan(
    1,
  );
  const prey = ship(4, { x: 300, y: 0, cargo: 30, shields: 5 });
  expect(pursue(["hunt"], { ships: [ship(0), prey] }, 20).ships).toMatchObject([{ id: 0 }]);
});

test("a ship's first goal fits it out", () => {
  const { ships } = ordersFor(["vinyl", "raid"], salvage.create({ seed: 1 }).snapshot());
  expect(ships.map(({ fuelCapacity }) => fuelCapacity)).toEqual([20, 60, 20, 20]);
});

test("cargo earns most of its reward on the way home, and none if it is still aboard at the end", () => {
  const rewardFor = (after, outcome = 0) =>
    encoding.reward({ before: stateOf({}), after: stateOf(after), outcome }, SEAT);
  const laden = (place) => [ship(0, { ...place, cargo: 30 })];
  expect(rewardFor({ ships: laden(STATIONS[1]) })).toBeCloseTo(0.2);
  expect(rewardFor({ ships: laden(STATIONS[0]) })).toBeCloseTo(0.45);
  expect(rewardFor({ vinyl: [30, 0] })).toBe(0.5);
  expect(rewardFor({ ships: laden(STATIONS[0]), turn: 300 }, -1)).toBe(-1);
});

test("a few rules over the observation are enough to beat gatherer", async () => {
  const policy = ({ state, player, config }) => {
    const seat = { config, players: 2, player };
    const view = seen(state, seat);
    const haul = (name) =>
      view[`${name}.vinyl.found`] ? "vinyl" : view[`${name}.laden`] ? "home" : "raid";
    return ordersFor([...["ship0", "ship1", "ship2"].map(haul), "raid"], state, seat);
  };
  for (const seed of [0, 1]) {
    const players = ["gatherer", "gatherer"].with(seed, policy);
    expect(await playMatch({ game: salvage, seed, players })).toMatchObject({ winner: seed });
  }
});
