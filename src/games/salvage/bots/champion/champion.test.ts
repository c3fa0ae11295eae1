// The champion's skills, each in a scene of its own.
import { expect, test } from "vitest";
import { seededRandom } from "../../../../core/determinism/random.ts";
import { salvage } from "../../game.ts";
import { bearingTo, positionAfter } from "../../public.ts";
import { asteroid, DEFAULTS, ship, stateOf, STATIONS } from "../../testing/salvage.test-kit.ts";
import { makeChampion } from "./champion.ts";

const [HOME, AWAY] = STATIONS;

/** Plays the champion as team 0 from a scene, and gives each event with its turn. */
function playScene(scene, turns, { style = {}, enemy = () => ({}) } = {}) {
  const world = salvage.restore(stateOf(scene), { seed: 1 });
  const champion = makeChampion(style);
  const random = seededRandom(1, "test");
  const log = [];
  for (let events = [], turn = 0; turn < turns; turn++) {
    const state = world.snapshot();
    const orders = champion({ state, player: 0, config: DEFAULTS, events, random });
    ({ events } = world.step([orders, enemy(state)]));
    log.push(...events.map((event) => ({ ...event, turn: state.turn })));
  }
  return {
    state: world.snapshot(),
    eventsOf: (type) => log.filter((event) => event.type === type),
  };
}

test("two ships that can only kill together fire at the same enemy, and waste little", () => {
  const ships = [
    ship(0),
    ship(1, { y: 60 }),
    ship(4, { x: 150, cargo: 30 }),
    ship(5, { x: 150, y: 90, cargo: 29 }),
  ];

  const { eventsOf } = playScene({ ships }, 1);

  expect(eventsOf("death")).toHaveLength(1);
  const [first, second] = eventsOf("beam").map(({ hit }) => hit);
  expect(first.id).toBe(second.id);
  expect(second.after).toBeGreaterThan(-1);
});

test("it steps out of the beams of an enemy that aims where it would drift", () => {
  const ships = [
    ship(0, { heading: Math.PI / 2, cargo: 30, fuel: 8 }),
    ship(4, { x: 100, fuel: 60, fuelCapacity: 60, shields: 99 }),
  ];
  const enemy = ({ ships: [prey, gun] }) =>
    gun
      ? {
          ships: [
            { id: 4, turn: bearingTo(gun, positionAfter(prey, 1, DEFAULTS), DEFAULTS), laser: 512 },
          ],
        }
      : {};
  const deathsWith = (dodges) =>
    playScene({ ships }, 6, { style: { dodges }, enemy }).eventsOf("death").length;

  expect([deathsWith(true), deathsWith(false)]).toEqual([0, 1]);
});

test("it turns fuel into shields to make room for uranium", () => {
  const ships = [ship(0, { fuel: 50, fuelCapacity: 50, cargoCapacity: 10 })];

  const { state, eventsOf } = playScene(
    { ships, asteroids: [asteroid(8, { x: 90, material: "uranium" })] },
    5,
  );

  expect(eventsOf("meal")).toMatchObject([{ tons: 40 }]);
  expect(state.ships[0].shields).toBeGreaterThan(50);
});

test("with an armed enemy in its station, it delivers only as the match ends", () => {
  const ships = [
    ship(0, { x: HOME.x + 150, y: HOME.y, cargo: 30 }),
    ship(4, { ...HOME, docked: true }),
  ];

  const { eventsOf } = playScene({ ships, turn: 270 }, 30);

  expect(eventsOf("delivery")).toMatchObject([{ station: 0, tons: 30 }]);
  expect(eventsOf("delivery")[0].turn).toBeGreaterThanOrEqual(297);
});

test("it launches round a wreck that blocks its way", () => {
  const wreck = ship(4, { x: HOME.x + 55, y: HOME.y, fuel: 0, shields: 99 });
  const scene = {
    ships: [ship(0, { ...HOME, docked: true }), wreck],
    asteroids: [asteroid(8, { x: HOME.x + 250, y: HOME.y, mass: 20 })],
  };

  const { eventsOf } = playScene(scene, 14);

  expect(eventsOf("impact")).toEqual([]);
  expect(eventsOf("meal")).toHaveLength(1);
});

test("a guard with nothing in its way keeps its fuel and stays at its post", () => {
  const guard = ship(0, { x: HOME.x + 55, y: HOME.y + 55, shields: 0.5 });
  const passing = asteroid(8, {
    x: HOME.x + 150,
    y: HOME.y - 60,
    vy: 20,
    mass: 8.9,
    material: "vinyl",
  });
  const scene = {
    ships: [{ ...guard, cargoCapacity: 0 }, ship(4, { ...AWAY, docked: true })],
    asteroids: [passing],
    vinyl: [50, 0],
  };

  expect(playScene(scene, 10).state.ships[0]).toMatchObject({
    x: guard.x,
    y: guard.y,
    fuel: 30,
    shields: 0.5,
  });
});

test("it burns a station from close by when it has the time", () => {
  const { state, eventsOf } = playScene(
    { ships: [ship(0, { x: AWAY.x - 300, y: AWAY.y })], vinyl: [0, 25] },
    20,
  );

  expect(state.stations[1].vinyl).toBeLessThan(1);
  expect(Math.max(...eventsOf("beam").map(({ hit }) => hit.distance))).toBeLessThan(160);
});
