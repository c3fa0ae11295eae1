// What the recorded turns cannot show: random draws, the default rules, and MechMania IV's bugs.
import { describe, expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import {
  arriving,
  asteroid,
  play,
  seeds,
  ship,
  STATIONS,
  sumOf,
} from "../testing/salvage.test-kit.ts";

const gapBetween = ([a, b]) => Math.hypot(a.x - b.x, a.y - b.y);

describe("the order of pairs", () => {
  /** Two ships touch one small asteroid from either side, and the first to be resolved eats it. */
  function eater(seed, ship4IsDeeperBy) {
    const ships = [ship(0, { x: -15 }), ship(4, { x: 15 - ship4IsDeeperBy })];
    const meals = play({ seed, ships, asteroids: [asteroid(8, { mass: 9 })] }).eventsOf("meal");
    expect(meals).toHaveLength(1);
    return meals[0].ship;
  }
  const shareOfShip4 = (deeperBy) => sumOf(seeds(400), (seed) => eater(seed, deeperBy) === 4) / 400;

  test("the deepest overlap comes first", () => {
    expect(shareOfShip4(0.0011)).toBe(1);
    expect(shareOfShip4(-0.0011)).toBe(0);
  });

  test.each([0, 0.0009])("overlaps %d apart are tied, and the seed decides fairly", (deeperBy) => {
    expect(Math.abs(shareOfShip4(deeperBy) - 0.5)).toBeLessThan(0.08);
  });

  test("a tie is measured from the first pair of its group, and does not chain", () => {
    const asteroids = [0, 0.0006, 0.0012].map((x, i) => asteroid(8 + i, { x: 10 + x, mass: 4 }));
    const orderOf = (seed) =>
      play({ seed, ships: [ship(0)], asteroids })
        .eventsOf("meal")
        .map((meal) => meal.asteroid)
        .join();
    expect(new Set(seeds(40).map(orderOf))).toEqual(new Set(["8,9,10", "9,8,10"]));
  });

  test("a pile-up of more than 16 is resolved in order", () => {
    const asteroids = seeds(20).map((i) => asteroid(8 + i, { x: 15 - i / 2, mass: 3 }));
    const { eventsOf, ships } = play({ ships: [ship(0, { cargoCapacity: 54 })], asteroids });
    expect(eventsOf("meal").map((meal) => meal.asteroid)).toEqual(seeds(18).map((i) => 27 - i));
    expect(eventsOf("impact").map(({ other }) => other.id)).toEqual([9, 8]);
    expect(ships[0].cargo).toBe(54);
  });
});

describe("coincident bodies", () => {
  test("two ships part along a line that the seed picks, in any direction", () => {
    const quadrants = seeds(40).map((seed) => {
      const { ships } = play({ seed, ships: [ship(0), ship(4)] }).state;
      expect(gapBetween(ships)).toBeCloseTo(27, 9);
      return `${ships[1].x > 0} ${ships[1].y > 0}`;
    });
    expect(new Set(quadrants).size).toBe(4);
  });

  test("an asteroid at a station's centre leaves along +x", () => {
    const asteroids = [arriving(asteroid(8, { ...STATIONS[0], vx: -5, vy: 10, mass: 25 }))];
    expectClose(play({ asteroids }).seen[1].asteroids, [
      asteroid(8, { x: -256 + 30 + 11 + 1, y: -256, vx: 5, vy: 10, mass: 25 }),
    ]);
  });
});

describe("ship.separation", () => {
  const ships = [ship(0), ship(4, { x: 20 })];

  test("by default ships end 27 apart", () => {
    expect(play({ ships }).state.ships.map(({ x }) => x)).toEqual([-3.5, 23.5]);
  });

  test("push moves each by 15", () => {
    const config = { ship: { separation: "push" } };
    expect(play({ ships, config }).state.ships.map(({ x }) => x)).toEqual([-15, 35]);
  });

  test("ships that an earlier pair has parted are not drawn back together", () => {
    // The deeper pair moves ship 1 away from ship 2, which it also touched.
    const row = [ship(0, { x: 1 }), ship(1), ship(2, { x: 23.9 })];
    const { seen, eventsOf } = play({ ships: row });
    expect(eventsOf("impact").filter(({ substep }) => substep === 1)).toHaveLength(3);
    expect(seen[1].ships[1].x).toBe(-13);
  });
});

describe("asteroid.smallImpact", () => {
  const scene = {
    ships: [ship(0, { cargoCapacity: 0 })],
    asteroids: [arriving(asteroid(8, { x: 15, vx: -10, mass: 4 }))],
  };
  const impulse = ((2 * 70 * 4) / 74) * 10;

  test("by default one too light to shatter vanishes, and still does damage", () => {
    const { state, ships } = play(scene);
    expect(state.asteroids).toEqual([]);
    expectClose([ships[0].shields, ships[0].vx], [15 - impulse / 1000, -impulse / 70]);
  });

  test("bounce keeps it", () => {
    const { seen } = play({ ...scene, config: { asteroid: { smallImpact: "bounce" } } });
    expectClose(seen[1].asteroids, [asteroid(8, { x: 19.2, vx: impulse / 4 - 10, mass: 4 })]);
  });
});

test("an asteroid that fits to within 1e-7 is eaten, and is gone", () => {
  const offer = (mass) => play({ ships: [ship(0)], asteroids: [asteroid(8, { x: 5, mass })] });
  expect(offer(30 + 9e-8).state).toMatchObject({ ships: [{ cargo: 30 }], asteroids: [] });
  expect(offer(30 + 2e-7).events[0].type).toBe("impact");
});

test("a ship that has just docked skips its other pairs", () => {
  const rock = asteroid(8, { x: 256 - 54, y: 256 });
  const { ships, state, events } = play({
    ships: [ship(0, { x: 256 - 30, y: 256 })],
    asteroids: [rock],
  });
  expect(events.map(({ type }) => type)).toEqual(["dock"]);
  expect(ships[0]).toMatchObject({ docked: true, shields: 15 });
  expect(state.asteroids).toEqual([rock]);
});

test("a ship that dies in a pile-up eats nothing more, so no cargo is doubled or lost", () => {
  const { state, events } = play({
    ships: [
      ship(0, { shields: 0.1, cargo: 5, fuel: 0 }),
      arriving(ship(4, { y: 14, vy: -20, cargoCapacity: 0 })),
    ],
    asteroids: [asteroid(8, { y: -18, mass: 4 })],
  });
  expect(events.map(({ type }) => type)).toEqual(["impact", "death"]);
  expect(state.asteroids.map(({ mass }) => mass)).toEqual([4, 5]);
});

test("all the bodies destroyed in a sub-step leave at once, and neither fire nor block a beam", () => {
  const frail = { shields: 0.1, fuel: 2 };
  const { seen, eventsOf } = play({
    ships: [
      ship(0, { ...frail, vy: 1 }),
      ship(1, { x: -100 }),
      ship(4, { ...frail, y: 20, vy: -9 }),
      ship(5, { x: 100 }),
    ],
    orders: { 0: { laser: 100 }, 1: { laser: 300 }, 4: { laser: 100 } },
  });
  expect(seen[1].ships.map(({ id }) => id)).toEqual([1, 5]);
  expect(eventsOf("beam")).toMatchObject([{ ship: 1, hit: { kind: "ship", id: 5 } }]);
});

test("fragments come before wreckage, and the lower ship's wreckage first", () => {
  const frail = { shields: 0.1, fuel: 5 };
  const rammed = play({ ships: [ship(0, frail)], asteroids: [asteroid(8, { x: 20, vx: -9 })] });
  expect(rammed.events.slice(1, 3)).toMatchObject([{ fragments: [9, 10, 11] }, { wreckage: [12] }]);

  const crashed = play({ ships: [ship(0, frail), ship(4, { ...frail, x: 20, vx: -9 })] });
  expect(crashed.eventsOf("death")).toMatchObject([
    { ship: 0, wreckage: [8] },
    { ship: 4, wreckage: [9] },
  ]);
});

test("an asteroid's id is never used again", () => {
  const { world } = play({ ships: [ship(0)], asteroids: [asteroid(20, { mass: 5 })] });
  world.step([{ ships: [{ id: 0, jettison: { material: "vinyl", mass: 5 } }] }, {}]);
  expect(world.snapshot().asteroids).toMatchObject([{ id: 21 }]);
});

test("a ship that docks under thrust launches again in the next sub-step, for nothing", () => {
  const { events, seen, ships } = play({
    ships: [ship(0, { x: -256 - 43, y: -256, vx: 10, cargo: 8 })],
    orders: { 0: { thrust: 10 } },
  });
  expect(events).toMatchObject([
    { type: "dock", substep: 1, station: 0 },
    { type: "delivery", substep: 1, tons: 8, total: 8 },
    { type: "launch", substep: 2, station: 0 },
  ]);
  expect(ships[0]).toMatchObject({ docked: false, fuel: seen[1].ships[0].fuel });
});
