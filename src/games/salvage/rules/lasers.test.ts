// What the recorded turns cannot show: aiming ties, the order of beams, and MechMania IV's bugs.
import { describe, expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import { beamFrom, findTarget } from "../physics/beams.ts";
import { asteroid, DEFAULTS, play, ship, STATIONS } from "../testing/salvage.test-kit.ts";

const hitOf = (scene) => play(scene).eventsOf("beam")[0].hit;

test("by default the beam left is measured to the target's centre, and laser.standoff moves that", () => {
  const scene = { ships: [ship(0), ship(4, { x: 50 })], orders: { 0: { laser: 250 } } };
  expect(hitOf(scene)).toMatchObject({ left: 200, damage: 6000 });
  expect(hitOf({ ...scene, config: { laser: { standoff: 1 } } })).toMatchObject({ left: 201 });
});

describe("aiming ties", () => {
  // Bodies this close would collide first, so the rule is asked directly. All are 85 away.
  const beam = beamFrom(ship(0), 300);
  const stations = [{ team: 1, x: 84, y: 13, vinyl: 0 }];
  const ships = [ship(5, { x: 85 }), ship(2, { x: 85 })];
  const asteroids = [asteroid(9, { x: 85 }), asteroid(8, { x: 84, y: -13 })];

  test.each([
    [
      { kind: "station", id: 1 },
      { stations, ships, asteroids },
    ],
    [
      { kind: "ship", id: 2 },
      { stations: [], ships, asteroids },
    ],
    [
      { kind: "asteroid", id: 8 },
      { stations: [], ships: [], asteroids },
    ],
  ])("go to %j", (target, bodies) => {
    expect(findTarget(beam, bodies, DEFAULTS)).toMatchObject({ ...target, distance: 85 });
  });

  test("go to the first of three fragments that have just been made", () => {
    const { events } = play({
      ships: [ship(0), ship(4, { x: 100, y: 50, vy: -30 })],
      asteroids: [asteroid(8, { x: 100 })],
      orders: { 0: { laser: 110 } },
    });
    expect(events.slice(1)).toMatchObject([
      { type: "shatter", substep: 5, fragments: [9, 10, 11] },
      { type: "beam", hit: { kind: "asteroid", id: 9 } },
    ]);
  });
});

describe("the order of beams", () => {
  const crossfire = [ship(0, { x: -50 }), ship(4, { y: -50, heading: Math.PI / 2 })];

  test("the weakest lands first, whichever team fires it", () => {
    const ships = [...crossfire, ship(5, { shields: 99 })];
    const beams = (first, second) =>
      play({ ships, orders: { 0: { laser: first }, 4: { laser: second } } }).eventsOf("beam");
    expect(beams(100, 200).map((beam) => beam.ship)).toEqual([0, 4]);
    expect(beams(200, 100).map((beam) => beam.ship)).toEqual([4, 0]);
    expect(beams(100, 100).map((beam) => beam.ship)).toEqual([0, 4]);
  });

  test("all pay before any lands, so a target is as light in either seat", () => {
    const ships = [ship(0), ship(4, { x: 50, heading: Math.PI })];
    const { ships: after } = play({ ships, orders: { 0: { laser: 100 }, 4: { laser: 100 } } });
    const speed = (1500 * 30) / (68 + 1500);
    expectClose([after[0].vx, after[4].vx], [-speed, speed]);
  });

  test("all aim before any lands, and a later beam at a shattered asteroid does nothing", () => {
    const { state, ships, eventsOf } = play({
      ships: [...crossfire, ship(5, { x: 60 })],
      asteroids: [asteroid(8)],
      orders: { 0: { laser: 300 }, 4: { laser: 100 } },
    });
    expect(eventsOf("beam").map(({ hit }) => hit.id)).toEqual([8, 8]);
    expect(state.asteroids.map(({ id }) => id)).toEqual([9, 10, 11]);
    expect(ships[5].shields).toBe(15);
  });

  test("weak beams do not add up to shatter an asteroid", () => {
    const orders = { 0: { laser: 80 }, 4: { laser: 80 } };
    const { state } = play({ ships: crossfire, asteroids: [asteroid(8)], orders });
    expect(state.asteroids).toMatchObject([{ id: 8, mass: 40 }]);
  });

  test("two ships can destroy each other", () => {
    const ships = [ship(0, { shields: 1 }), ship(4, { x: 50, heading: Math.PI, shields: 1 })];
    const { state, events } = play({ ships, orders: { 0: { laser: 100 }, 4: { laser: 200 } } });
    expect(state.ships).toEqual([]);
    expect(events.map(({ type }) => type)).toEqual(["beam", "beam", "death", "death"]);
  });
});

test.each([
  [0, 1],
  [4, 0],
])("ship %d, docked at enemy station %d, shields it from no beam", (id, station) => {
  const { x, y } = STATIONS[station];
  const { state, ships } = play({
    vinyl: [10, 10],
    ships: [ship(id, { x, y, docked: true }), ship(id + 1, { x: x - 100, y })],
    orders: { [id + 1]: { laser: 200 } },
  });
  expect(state.stations[station].vinyl).toBe(7);
  expect(ships[id].shields).toBe(15);
});
