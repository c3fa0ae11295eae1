// The figures of MechMania IV's damage reference, each played in the engine.
import { describe, expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import { beamShieldLoss, breakEvenDistance, exchangeRatio } from "../public.ts";
import { arriving, asteroid, DEFAULTS, play, seeds, ship } from "../testing/salvage.test-kit.ts";

/** Five ships, each exactly 50 away, fire at ship 5. */
function barrage(laser, shields) {
  const ring = [
    [50, 0],
    [14, 48],
    [-40, 30],
    [-40, -30],
    [14, -48],
  ].map(([x, y], id) => ship(id, { team: 0, x, y, heading: Math.atan2(-y, -x) }));
  return play({
    ships: [...ring, ship(5, { shields })],
    orders: ring.map(() => ({ laser })),
    config: { ship: { count: 5 } },
  });
}

describe("collisions", () => {
  test("two 100-ton ships head-on at 30 each take 6000, lose 6 shields, and end 27 apart", () => {
    const { seen, ships, eventsOf } = play({
      ships: [ship(0, { x: -20, vx: 30, cargo: 30 }), ship(4, { x: 20, vx: -30, cargo: 30 })],
    });
    expect(eventsOf("impact")).toMatchObject([{ substep: 2, impulse: 6000 }]);
    expect(seen[2].ships[1].x - seen[2].ships[0].x).toBe(27);
    expect([ships[0], ships[4]]).toMatchObject([
      { shields: 9, vx: -30 },
      { shields: 9, vx: 30 },
    ]);
  });

  test.each([
    ["head-on", 1, 8000 / 3],
    ["closing at 54", 0.9, 2400],
  ])("a 50-ton ship and a 40-ton asteroid at 60 relative, %s", (_, cosine, impulse) => {
    const place = { x: 24 * cosine, y: 24 * Math.sqrt(1 - cosine * cosine) };
    const { seen, events } = play({
      ships: [arriving(ship(0, { vx: 30, fuel: 10 }))],
      asteroids: [arriving(asteroid(8, { ...place, vx: -30 }))],
    });
    expectClose([events[0].impulse, seen[1].ships[0].shields], [impulse, 15 - impulse / 1000]);
    expect(seen[1].asteroids.map(({ mass }) => mass)).toEqual([40 / 3, 40 / 3, 40 / 3]);
  });

  test("an asteroid that fits merges with the ship and does no damage", () => {
    const { ships } = play({
      ships: [ship(0, { vx: 10 })],
      asteroids: [asteroid(8, { x: 10, vy: -20, mass: 30 })],
    });
    expect(ships[0]).toMatchObject({ vx: 7, vy: -6, cargo: 30, shields: 15 });
  });

  test("a ship can be hit in all five sub-steps, and more than once in each", () => {
    const pebbles = seeds(10).map((i) => {
      const side = i % 2 === 0 ? 1 : -1;
      return asteroid(8 + i, { x: side * (20 + 6 * Math.floor(i / 2)), vx: -30 * side, mass: 3 });
    });
    const { eventsOf } = play({ ships: [ship(0, { cargoCapacity: 0 })], asteroids: pebbles });
    expect(eventsOf("impact").map(({ substep }) => substep)).toEqual([
      1, 1, 2, 2, 3, 3, 4, 4, 5, 5,
    ]);
  });
});

describe("beams", () => {
  const orders = { 0: { laser: 200 } };

  test("100 units left deal 3000, take 3 shields, and merge with the ship", () => {
    const { ships, events } = play({ ships: [ship(0), ship(4, { x: 100, y: -5, vy: 5 })], orders });
    expectClose(events[0].hit, {
      ...events[0].hit,
      left: 100,
      damage: 3000,
      before: 15,
      after: 12,
    });
    expectClose([ships[4].vx, ships[4].vy], [(3000 * 30) / 3070, (70 * 5) / 3070]);
  });

  test.each([
    [10, 7],
    [2, 0],
  ])("100 units left take a station from %d tons to %d", (before, after) => {
    const { state } = play({ vinyl: [0, before], ships: [ship(0, { x: 156, y: 256 })], orders });
    expect(state.stations[1].vinyl).toBe(after);
  });

  test.each([
    [999.9, 1],
    [1000, 3],
  ])("%d damage leaves an asteroid in %d", (damage, pieces) => {
    const config = { laser: { damagePerLength: damage / 100 } };
    const { state } = play({
      ships: [ship(0)],
      asteroids: [asteroid(8, { x: 100 })],
      orders,
      config,
    });
    expect(state.asteroids).toHaveLength(pieces);
  });

  test("five beams of 250 from 50 away take 6 shields each, and 30 in all", () => {
    const { ships, eventsOf } = barrage(250, 30.5);
    expect(eventsOf("beam").map(({ hit }) => hit.damage)).toEqual([6000, 6000, 6000, 6000, 6000]);
    expect(ships[5].shields).toBe(0.5);
  });

  test("they destroy a ship with exactly 30", () => {
    expect(barrage(250, 30).eventsOf("death")).toMatchObject([{ ship: 5, cause: "beam" }]);
  });

  test("shields hold 8000, not 8", () => {
    const { ships } = play({ ships: [ship(0, { shields: 7990 })], orders: { 0: { shield: 30 } } });
    expect(ships[0]).toMatchObject({ shields: 8000, fuel: 20 });
  });
});

describe("laser economics", () => {
  /** One ship fires, and in the next turn the other restores its shields. Each pays in fuel. */
  function trade(length, distance) {
    // Ships of the usual size collide within 24.
    const config = { ship: { radius: Math.min(11, Math.max(1e-9, distance / 4)) } };
    const { world, ships } = play({
      ships: [ship(0), ship(4, { x: Math.max(1e-8, distance), shields: 100 })],
      orders: { 0: { laser: length } },
      config,
    });
    world.step([{}, { ships: [{ id: 4, shield: 100 - ships[4].shields }] }]);
    expect(world.snapshot().ships[1].shields).toBeCloseTo(100, 9);
    const [attack, defence] = world.ledger().map(({ opening, closing }) => opening - closing);
    return { attack, defence, ratio: defence / attack };
  }

  function expectRatio(length, distance, ratio, digits = 6) {
    const played = trade(length, distance).ratio;
    expect(played).toBeCloseTo(ratio, digits);
    expect(exchangeRatio(length, distance, DEFAULTS)).toBeCloseTo(played, 6);
  }

  test.each([
    [0, 1.5],
    [1 / 3, 1],
    [1 / 2, 0.75],
    [2 / 3, 0.5],
    [3 / 4, 0.375],
    [7 / 9, 1 / 3],
    [1, 0],
  ])("at %d of any beam's length the exchange ratio is %d", (share, ratio) => {
    for (const length of [90, 300, 500]) expectRatio(length, share * length, ratio);
  });

  test.each([
    [10, 500, 1.428, 166.7, 333.3],
    [5, 250, 1.356, 83.3, 166.7],
    [1, 50, 0.78, 16.7, 33.3],
  ])(
    "%d fuel buys %d, which gives %d at 24, breaks even at %d and gives half at %d",
    (fuel, length, pointBlank, breakEven, half) => {
      expect(trade(length, 24).attack).toBeCloseTo(fuel, 9);
      expectRatio(length, 24, pointBlank);
      expectRatio(length, breakEven, 1, 2);
      expectRatio(length, half, 0.5, 2);
      expect(breakEvenDistance(length, DEFAULTS)).toBeCloseTo(breakEven, 1);
    },
  );

  test("a beam of 300 breaks even at 100", () => {
    expectRatio(300, 100, 1);
    expect(breakEvenDistance(300, DEFAULTS)).toBeCloseTo(100, 9);
  });

  test("ships touch at 24", () => {
    const impactsAt = (x) => play({ ships: [ship(0), ship(4, { x })] }).eventsOf("impact").length;
    expect([impactsAt(24), impactsAt(24.000001)]).toEqual([1, 0]);
  });

  test.each([
    [512, 1.43],
    [250, 1.36],
    [100, 1.14],
    [50, 0.78],
  ])("from there a beam of %d gives %d", (length, ratio) => expectRatio(length, 24, ratio, 2));

  test("no beam is longer than 512", () => {
    expect(trade(600, 24).attack).toBeCloseTo(512 / 50, 9);
  });

  test.each([
    [500, 50, { attack: 10, defence: 13.5, ratio: 1.35 }],
    [250, 50, { attack: 5, defence: 6, ratio: 1.2 }],
    [100, 50, { attack: 2, defence: 1.5, ratio: 0.75 }],
    [100, 200, { attack: 2, defence: 0, ratio: 0 }],
  ])("a beam of %d at %d trades %j", (length, distance, expected) => {
    expectClose(trade(length, distance), expected);
    expect(beamShieldLoss(length, distance, DEFAULTS)).toBeCloseTo(expected.defence, 9);
  });

  test("five beams of 100 at 50 cost the 10 fuel of one of 500, and take 7.5 shields, not 13.5", () => {
    const { ships, world } = barrage(100, 15);
    expectClose([world.ledger()[0].flows.laser, 15 - ships[5].shields], [-10, 7.5]);
  });
});
