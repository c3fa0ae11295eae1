// Each helper is held to what the engine then does.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../core/determinism/random.ts";
import { salvage } from "../game.ts";
import * as helpers from "../public.ts";
import { anyBrawl, playBrawl, wildCommand, within } from "../testing/brawl.test-kit.ts";
import { asteroid, DEFAULTS, play, ship, stateOf, STATIONS } from "../testing/salvage.test-kit.ts";

const anyPlace = { x: within(-512, 511), y: within(-512, 511) };
const anyMotion = { ...anyPlace, vx: within(-21, 21), vy: within(-21, 21) };
const anyAngle = within(-3, 3);
/** Nothing runs into stations this small. */
const OPEN_SPACE = salvage.resolveConfig({ station: { radius: 1e-9 } });
const avoidsStations = (events) =>
  !events.some(({ type }) => type === "dock" || type === "rebound");

/** Plays on, with ship 0 under a pilot's orders, until it first touches something. */
function firstContact(bodies, config, turns, pilot = () => ({})) {
  const world = salvage.restore(stateOf(bodies), { seed: 1, config });
  for (let turn = 0; turn < turns; turn++) {
    const { events } = world.step([{ ships: [{ id: 0, ...pilot(world.snapshot()) }] }, {}]);
    const event = events.find(({ type }) => type !== "launch");
    if (event) return { event, turns: turn + event.substep / config.world.subSteps, world };
  }
  return { event: null, turns: Infinity, world };
}

test("displacement, distance and bearing take the short way across an edge", () => {
  const [from, to] = [ship(0, { x: 500, y: -510, heading: 1 }), { x: -494, y: 474 }];
  expect(helpers.displacement(from, to, DEFAULTS)).toEqual({ x: 30, y: -40 });
  expect(helpers.distanceBetween(from, to, DEFAULTS)).toBe(50);
  expect(helpers.bearingTo(from, to, DEFAULTS)).toBeCloseTo(Math.atan2(-40, 30) - 1, 12);
  expect(helpers.closingSpeed({ ...from, vx: 5 }, { ...to, vy: 10 }, DEFAULTS)).toBe(11);
});

test("positionAfter is where an asteroid drifts to, even from over the speed limit", () => {
  const anyFragment = fc.record({ ...anyPlace, vx: within(-80, 80), vy: within(-80, 80) });
  fc.assert(
    fc.property(anyFragment, (motion) => {
      const { state, events } = play({ asteroids: [asteroid(8, motion)], config: OPEN_SPACE });
      fc.pre(avoidsStations(events));
      const forecast = helpers.positionAfter(motion, 1, OPEN_SPACE);
      expect(helpers.distanceBetween(forecast, state.asteroids[0], OPEN_SPACE)).toBeLessThan(1e-9);
    }),
  );
});

test("forecastShip and fuelCost give the engine's very numbers, for any order", () => {
  const anyShip = fc.oneof(
    fc.record({ ...anyMotion, heading: anyAngle, fuel: within(0, 30), cargo: within(0, 30) }),
    fc.record({ ...anyMotion, heading: anyAngle, fuel: within(0, 0.5) }),
    fc.record({ heading: anyAngle }).map((facing) => ({ ...facing, ...STATIONS[0], docked: true })),
  );
  fc.assert(
    fc.property(anyShip, fc.nat(), (changes, seed) => {
      const before = ship(0, changes);
      const order = wildCommand(seededRandom(seed, "order"));
      const { ships, events } = play({ ships: [before], orders: { 0: order } });
      fc.pre(!events.some(({ type }) => ["dock", "meal", "impact"].includes(type)));
      expect(helpers.forecastShip(before, order, DEFAULTS)).toEqual(ships[0]);
      expect(helpers.fuelCost(before, order, DEFAULTS)).toBe(before.fuel - ships[0].fuel);
    }),
    { numRuns: 500 },
  );
});

test("an order with two manoeuvres costs nothing, since it is rejected", () => {
  expect(helpers.fuelCost(ship(0), { thrust: 9, turn: 1, shield: 5 }, DEFAULTS)).toBe(0);
});

test("timeToImpact names the sub-step of the first contact, laps of the world later too", () => {
  let contacts = 0;
  fc.assert(
    fc.property(fc.record(anyMotion), fc.record(anyMotion), within(3, 900), (own, other, mass) => {
      const bodies = { ships: [ship(0, own)], asteroids: [asteroid(8, { ...other, mass })] };
      const { event, turns } = firstContact(bodies, OPEN_SPACE, 150);
      fc.pre(avoidsStations(event ? [event] : []));
      const forecast = helpers.timeToImpact(bodies.ships[0], bodies.asteroids[0], OPEN_SPACE, 150);
      expect(forecast).toBeCloseTo(turns, 9);
      if (event) contacts += 1;
    }),
    { numRuns: 300 },
  );
  expect(contacts).toBeGreaterThan(50);
});

describe("interceptCourse", () => {
  const hauler = (changes) => ship(0, { cargoCapacity: 40, ...changes });
  const anyStart = fc.oneof(
    fc.record({ ...anyMotion, heading: anyAngle }),
    fc.record({ heading: anyAngle }).map((facing) => ({ ...facing, ...STATIONS[0], docked: true })),
  );

  test("catches an asteroid about when it said, and pays the governor next to nothing", () => {
    fc.assert(
      fc.property(anyStart, fc.record(anyMotion), (start, motion) => {
        const bodies = { ships: [hauler(start)], asteroids: [asteroid(8, motion)] };
        const courseIn = ({ ships, asteroids }) =>
          helpers.interceptCourse(ships[0], asteroids[0], OPEN_SPACE);
        const { event, turns, world } = firstContact(
          bodies,
          OPEN_SPACE,
          80,
          (state) => courseIn(state).order,
        );
        fc.pre(avoidsStations(event ? [event] : []));
        expect(event?.type).toBe("meal");
        expect(turns).toBeLessThan(courseIn(bodies).turns + 4);
        expect(world.ledger()[0].flows.governor).toBeGreaterThan(-0.05);
      }),
      { numRuns: 300 },
    );
  });

  test("brings a ship to a station, and then leaves it there", () => {
    const bodies = { ships: [hauler({ x: 400, y: 400, vy: -30 })] };
    const courseIn = ({ ships, stations }) =>
      helpers.interceptCourse(ships[0], stations[0], DEFAULTS);
    const { event, world } = firstContact(bodies, DEFAULTS, 22, (state) => courseIn(state).order);
    expect(event).toMatchObject({ type: "dock", station: 0 });
    expect(courseIn(world.snapshot())).toMatchObject({ order: {}, turns: 0 });
  });
});

test("beamTarget names what the engine's beam hits, at the same distance", () => {
  let hits = 0;
  fc.assert(
    fc.property(anyBrawl, within(1, 600), (brawl, laser) => {
      const config = salvage.resolveConfig(brawl.config);
      const [{ after: state }] = playBrawl(brawl, 1);
      const world = salvage.restore(state, { seed: 1, config });
      const orders = [0, 1].map((team) => ({
        ships: state.ships.filter((each) => each.team === team).map(({ id }) => ({ id, laser })),
      }));
      // The same turn without beams ends where they would be aimed from.
      const unarmed = salvage.restore(state, { seed: 1, config });
      unarmed.step([{}, {}]);
      const muzzles = unarmed.snapshot();
      for (const { ship: id, hit, length } of world
        .step(orders)
        .events.filter(({ type }) => type === "beam")) {
        const shooter = muzzles.ships.find((each) => each.id === id);
        const target = helpers.beamTarget(muzzles, shooter, length, config);
        expect([target?.kind, target?.id, target?.distance]).toEqual([
          hit?.kind,
          hit?.id,
          hit?.distance,
        ]);
        if (!hit) continue;
        expect(helpers.beamDamage(length, hit.distance, config)).toBe(hit.damage);
        hits += 1;
      }
    }),
    { numRuns: 60 },
  );
  expect(hits).toBeGreaterThan(100);
});

test("beamTarget knows that a docked ship cannot fire, and that fuel limits a beam", () => {
  const state = stateOf({ asteroids: [asteroid(8, { x: 100 })] });
  const targetOf = (changes) => helpers.beamTarget(state, ship(0, changes), 512, DEFAULTS)?.id;
  expect([{ fuel: 2 }, { fuel: 1.9 }, { docked: true }].map(targetOf)).toEqual([
    8,
    undefined,
    undefined,
  ]);
});

describe("under any laser settings", () => {
  const anyConfig = fc
    .record({
      rangePerFuel: within(40, 200),
      damagePerLength: within(5, 90),
      standoff: within(0, 9),
    })
    .map((laser) => salvage.resolveConfig({ laser }));

  test("beamLengthFor buys the damage asked for", () => {
    fc.assert(
      fc.property(anyConfig, within(300, 1000), within(30, 200), (config, damage, x) => {
        const orders = { 0: { laser: helpers.beamLengthFor(damage, x, config) } };
        const { hit } = play({ ships: [ship(0), ship(4, { x })], orders, config }).events[0];
        if (hit.left > config.laser.standoff + 1e-9) expect(hit.damage).toBeCloseTo(damage, 6);
        else expect(hit.damage).toBeGreaterThan(damage - 1e-6);
      }),
    );
  });

  test("beams pay up to breakEvenDistance, and no further", () => {
    fc.assert(
      fc.property(anyConfig, within(20, 512), (config, length) => {
        const distance = helpers.breakEvenDistance(length, config);
        const ratioAt = (at) => helpers.exchangeRatio(length, at, config);
        if (distance > 0) expect(ratioAt(distance)).toBeGreaterThan(1 - 1e-9);
        expect(ratioAt(distance > 0 ? distance + 1e-3 : config.laser.standoff)).toBeLessThan(1);
      }),
    );
  });
});
