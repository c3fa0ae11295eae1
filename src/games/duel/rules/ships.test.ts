import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { play } from "../testing/duel.test-kit.ts";
import { duel } from "../game.ts";

describe("regeneration", () => {
  test("adds regenPerSecond × dt in each sub-step", () => {
    const { seen } = play({ own: { energy: 50 } });
    expect(seen).toHaveLength(151);
    seen.forEach(({ ships }, k) => expect(ships[0].energy).toBeCloseTo(50 + 0.033 * k, 9));
  });

  test("takes dt from the config, and adds up to the same turn", () => {
    const { seen, own } = play({ own: { energy: 50 }, config: { time: { substepSeconds: 0.5 } } });
    expect(seen[1].ships[0].energy).toBeCloseTo(50.165, 9);
    expect(own.energy).toBeCloseTo(54.95, 9);
  });

  test.each([
    [50, 54.95],
    [0, 4.95],
  ])("takes %d to %d in a turn", (energy, after) => {
    expect(play({ own: { energy } }).own.energy).toBeCloseTo(after, 9);
  });

  test.each([99.9, 100])("stops at exactly the cap from %d, and books only what fits", (energy) => {
    const { own, world } = play({ own: { energy } });
    expect(own.energy).toBe(100);
    expect(world.ledger()[0].flows.regen).toBeCloseTo(100 - energy, 9);
  });

  test("follows a changed cap", () => {
    expect(play({ own: { energy: 58 }, config: { ship: { energy: 60 } } }).own.energy).toBe(60);
  });

  test("happens only while a turn is played", () => {
    const { world, state } = play({ own: { energy: 50 } });
    world.frame();
    duel.observe(state, 0, duel.resolveConfig());
    expect(world.snapshot()).toEqual(state);
  });

  test("stays finite and in bounds through 1,000 sub-steps from zero", () => {
    const { seen } = play({ own: { energy: 0 }, config: { time: { turnSeconds: 100 } } });
    expect(seen).toHaveLength(1001);
    expect(seen.every(({ ships }) => ships[0].energy >= 0 && ships[0].energy <= 100)).toBe(true);
  });

  test("gives the same bits in five runs", () => {
    expect(new Set([1, 2, 3, 4, 5].map(() => play({ own: { energy: 50 } }).own.energy)).size).toBe(
      1,
    );
  });
});

describe("the phaser's cooldown", () => {
  test.each([
    [3.5, 3.4],
    [0.05, 0],
    [0, 0],
  ])("goes from %d to %d in a sub-step", (phaserCooldown, after) => {
    expect(play({ own: { phaserCooldown } }).seen[1].ships[0].phaserCooldown).toBe(after);
  });

  test("of 3.5 s lasts exactly 35 sub-steps", () => {
    const { seen } = play({ own: { phaserCooldown: 3.5 } });
    expect(seen.findIndex(({ ships }) => ships[0].phaserCooldown === 0)).toBe(35);
  });
});

describe("motion", () => {
  test("forward and hard_left take 50 energy to 45.05, and turn 45°", () => {
    const { own, world } = play({
      own: { energy: 50 },
      orders: { move: "forward", rotate: "hard_left" },
    });
    expect(own.energy).toBeCloseTo(45.05, 9);
    expect(own.heading).toBeCloseTo(Math.PI / 4, 9);
    expect(world.ledger()[0].flows.rotate).toBeCloseTo(-4.95, 9);
  });

  test.each([
    ["forward", 0, 0.33],
    ["forward_left", 45, 0.53],
    ["left", 90, 0.67],
    ["backward_left", 135, 0.8],
    ["backward", 180, 0.67],
    ["backward_right", -135, 0.8],
    ["right", -90, 0.67],
    ["forward_right", -45, 0.53],
  ])("%s goes %d° off the heading for %d a second", (move, degrees, cost) => {
    const { own } = play({ own: { energy: 50, heading: 1 }, orders: { move } });
    expect(own.x).toBeCloseTo(45 * Math.cos(1 + (degrees * Math.PI) / 180), 9);
    expect(own.y).toBeCloseTo(45 * Math.sin(1 + (degrees * Math.PI) / 180), 9);
    expect(own.energy).toBeCloseTo(50 + 15 * (0.33 - cost), 9);
  });

  test("headings stay in [0, 2π)", () => {
    expect(play({ orders: { rotate: "soft_right" } }).own.heading).toBeCloseTo(
      (345 * Math.PI) / 180,
      9,
    );
  });

  test("a ship stalls in each sub-step that it cannot pay for, and pays nothing", () => {
    const config = { ship: { regenPerSecond: 0 } };
    const { own, eventsOf } = play({ own: { energy: 0.34 }, orders: { move: "forward" }, config });
    expect(own.x).toBeCloseTo(3, 9);
    expect(own.energy).toBeCloseTo(0.01, 9);
    expect(eventsOf("stall")).toEqual([{ type: "stall", player: 0, substep: 11, substeps: 140 }]);
  });

  test("an empty ship creeps on what it regains", () => {
    expect(play({ own: { energy: 0 }, orders: { move: "forward" } }).own.x).toBeCloseTo(
      149 * 0.3,
      9,
    );
  });

  test("the rim holds a ship on any course", () => {
    expect(play({ own: { x: 290 }, orders: { move: "forward" } }).own.x).toBeCloseTo(300, 9);
    fc.assert(
      fc.property(fc.double({ min: 0, max: 6.28, noNaN: true }), (heading) => {
        const { seen } = play({
          own: { x: 299, heading },
          orders: { move: "left", rotate: "hard_left" },
        });
        return seen.every(({ ships }) => Math.hypot(ships[0].x, ships[0].y) <= 300 + 1e-9);
      }),
    );
  });

  test("a destroyed ship takes no orders, and neither moves, regenerates nor cools down", () => {
    const { seen, state } = play({
      own: { shields: 0, energy: 50, phaserCooldown: 2 },
      orders: { move: "forward", rotate: "hard_left", weapon: "torpedo" },
    });
    expect(state).toEqual({ ...seen[0], turn: 6 });
  });
});

describe("set-up", () => {
  test("each ship is the other's half turn, within the spreads", () => {
    fc.assert(
      fc.property(fc.maxSafeNat(), (seed) => {
        const [left, right] = duel.create({ seed }).snapshot().ships;
        expect(left).toMatchObject({
          x: -right.x,
          y: 0,
          shields: 100,
          energy: 100,
          phaser: "wide",
        });
        expect(Math.abs(2 * right.x - 250)).toBeLessThanOrEqual(50);
        expect(Math.abs(right.heading - left.heading)).toBeCloseTo(Math.PI, 9);
        expect(Math.cos(left.heading)).toBeGreaterThanOrEqual(0.5);
      }),
    );
  });

  test("0.3 s at 0.1 s is three sub-steps", () => {
    expect(play({ config: { time: { turnSeconds: 0.3 } } }).seen).toHaveLength(4);
  });

  test.each([
    [{ turnSeconds: 0.25 }, /time.substepSeconds .* whole number/],
    [{ substepSeconds: 1e-6 }, /The limit is 100000/],
    [{ substepSeconds: 0 }, /must be more than 0/],
  ])("time %o is refused", (time, message) => {
    expect(() => duel.create({ seed: 1, config: { time } })).toThrow(message);
  });
});
