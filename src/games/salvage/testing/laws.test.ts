import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import { anyBrawl, playBrawl, within } from "./brawl.test-kit.ts";
import { arriving, asteroid, massOf, play, ship, speedOf, sumOf } from "./salvage.test-kit.ts";

describe("before the speed cap", () => {
  const config = { world: { maxSpeed: 1e6 } };
  const motion = { x: within(-6, 6), y: within(-6, 6), vx: within(-30, 30), vy: within(-30, 30) };
  const anyShip = (id) =>
    fc
      .record({ ...motion, fuel: within(0, 30), cargo: within(0, 30) })
      .map((changes) => arriving(ship(id, { ...changes, shields: 99, cargoCapacity: 30 })));
  const anyAsteroid = (least, most) =>
    fc.record({ ...motion, mass: within(least, most) }).map((rock) => arriving(asteroid(8, rock)));

  const momentumOf = (bodies) => ({
    mass: sumOf(bodies, massOf),
    x: sumOf(bodies, (body) => massOf(body) * body.vx),
    y: sumOf(bodies, (body) => massOf(body) * body.vy),
  });
  const energyOf = (bodies) => sumOf(bodies, (body) => (massOf(body) * speedOf(body) ** 2) / 2);

  function expectElastic(before, after) {
    expectClose([momentumOf(after), energyOf(after)], [momentumOf(before), energyOf(before)]);
  }

  test("two ships keep momentum and energy, and each loses its change of momentum / 1000", () => {
    fc.assert(
      fc.property(anyShip(0), anyShip(4), (...ships) => {
        const { seen, events } = play({ ships, config });
        expect(events[0]).toMatchObject({ type: "impact", substep: 1 });
        expectElastic(ships, seen[1].ships);
        seen[1].ships.forEach(({ vx, vy, shields }, i) => {
          const change = massOf(ships[i]) * Math.hypot(vx - ships[i].vx, vy - ships[i].vy);
          expect(99 - shields).toBeCloseTo(change / 1000, 9);
        });
      }),
    );
  });

  test("so do a ship and an asteroid, taking its fragments as one body", () => {
    fc.assert(
      fc.property(anyShip(0), anyAsteroid(31, 200), (rammer, rock) => {
        const { ships, asteroids } = play({ ships: [rammer], asteroids: [rock], config }).seen[1];
        expect(asteroids).toHaveLength(3);
        const { mass, x, y } = momentumOf(asteroids);
        expectElastic([rammer, rock], [ships[0], { mass, vx: x / mass, vy: y / mass }]);
      }),
    );
  });

  test("a meal keeps mass and momentum, and gains no energy", () => {
    fc.assert(
      fc.property(anyShip(0), anyAsteroid(3, 30), (any, rock) => {
        const eater = { ...any, cargo: 0 };
        const { ships } = play({ ships: [eater], asteroids: [rock], config }).seen[1];
        expectClose(momentumOf(ships), momentumOf([eater, rock]));
        expect(energyOf(ships)).toBeLessThan(energyOf([eater, rock]) + 1e-6);
      }),
    );
  });
});

test("a beam that shatters an asteroid keeps its mass and material, down to the least piece", () => {
  const anyMaterial = fc.constantFrom("vinyl", "uranium");
  fc.assert(
    fc.property(within(3, 40), anyMaterial, within(140, 512), (mass, material, laser) => {
      const asteroids = [asteroid(8, { x: 100, mass, material })];
      const { state } = play({ ships: [ship(0)], asteroids, orders: { 0: { laser } } });
      const piece = { material, mass: mass / 3 };
      expect(state.asteroids).toMatchObject(mass < 9 ? [] : [piece, piece, piece]);
    }),
  );
});

describe("in any brawl", () => {
  const inEveryTurn = (check) =>
    fc.assert(
      fc.property(anyBrawl, (brawl) =>
        playBrawl(brawl).forEach((turn) => check(turn, brawl.config)),
      ),
      { numRuns: 60 },
    );

  const vinylIn = ({ stations, ships, asteroids }) =>
    sumOf(stations, ({ vinyl }) => vinyl) +
    sumOf(ships, ({ cargo }) => cargo) +
    sumOf(asteroids, ({ material, mass }) => (material === "vinyl" ? mass : 0));

  function vinylLostIn(event) {
    if (event.type === "death") return event.cargo < 3 ? event.cargo : 0;
    if (event.hit?.kind === "station") return event.hit.before - event.hit.after;
    const isDust = event.type === "shatter" && event.fragments.length === 0;
    return isDust && event.material === "vinyl" ? event.tons : 0;
  }

  test("vinyl is never created, and the events account for all that is lost", () => {
    inEveryTurn(({ before, events, after }) => {
      expect(vinylIn(after)).toBeLessThan(vinylIn(before) + 1e-9);
      expect(vinylIn(before) - vinylIn(after)).toBeCloseTo(sumOf(events, vinylLostIn), 6);
    });
  });

  test("a docked ship is never harmed", () => {
    let watched = 0;
    inEveryTurn(({ before, events, after }) => {
      const launched = events.filter(({ type }) => type === "launch").map((event) => event.ship);
      for (const { id, x, y, shields, docked } of before.ships) {
        if (!docked || launched.includes(id)) continue;
        const later = after.ships.find((each) => each.id === id);
        expect(later).toMatchObject({ x, y, docked });
        expect(later.shields).toBeGreaterThanOrEqual(shields);
        watched += 1;
      }
    });
    expect(watched).toBeGreaterThan(500);
  });

  test("the events trace every change of a ship's shields, in order", () => {
    inEveryTurn(({ before, events, after }) => {
      const shields = new Map(before.ships.map((each) => [each.id, each.shields]));
      for (const event of events) {
        const onShip = event.hit?.kind === "ship" ? [{ ...event.hit, ship: event.hit.id }] : [];
        for (const change of event.type === "charge" ? [event] : (event.shields ?? onShip)) {
          expect(change.before).toBe(shields.get(change.ship));
          shields.set(change.ship, change.after);
        }
        if (event.type !== "death") continue;
        expect(shields.get(event.ship)).toBeLessThanOrEqual(0);
        shields.delete(event.ship);
      }
      expect([...shields]).toEqual(after.ships.map((each) => [each.id, each.shields]));
    });
  });

  test("bodies stay in the world, ships within their limits, and the books balance", () => {
    inEveryTurn(({ after: { ships, asteroids }, ledger }, { world: { size, maxSpeed } }) => {
      const isInside = (at) => at >= -size / 2 && at < size / 2;
      const isSound = (each) =>
        speedOf(each) < maxSpeed + 1e-9 &&
        Math.abs(each.heading) <= Math.PI &&
        each.fuel >= 0 &&
        each.fuel <= each.fuelCapacity &&
        each.cargo <= each.cargoCapacity;
      expect([...ships, ...asteroids].filter(({ x, y }) => !isInside(x) || !isInside(y))).toEqual(
        [],
      );
      expect(ships.filter((each) => !isSound(each))).toEqual([]);
      for (const { opening, closing, flows } of ledger) {
        expect(opening + sumOf(Object.values(flows), Number)).toBeCloseTo(closing, 6);
      }
    });
  });
});
