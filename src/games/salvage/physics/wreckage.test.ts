// The wreckage that depends on a random draw, which no recorded turn has.
import { describe, expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import { signedAngle, TAU } from "../../../core/determinism/math.ts";
import { play, seeds, ship, speedOf } from "../testing/salvage.test-kit.ts";

/** What a ship leaves at (0, 0) when a beam too light to push it destroys it. */
function wreckageOf({ vx = 0, vy = 0, ...load }, seed = 1) {
  const victim = ship(4, { x: -vx, y: -vy, vx, vy, shields: 1e-15, ...load });
  return play({
    seed,
    ships: [ship(0, { x: -100 }), victim],
    orders: { 0: { laser: 101 } },
    config: { laser: { damagePerLength: 1e-9 } },
  }).state.asteroids;
}

/** How each piece moves and lies, seen from the ship. */
const ringOf = (pieces, { vx = 0, vy = 0 }) =>
  pieces.map((piece) => {
    const angle = Math.atan2(piece.vy - vy, piece.vx - vx);
    return {
      angle,
      speed: Math.hypot(piece.vx - vx, piece.vy - vy),
      radius: Math.hypot(piece.x, piece.y),
      jitter: signedAngle(Math.atan2(piece.y, piece.x) - angle),
    };
  });

/** The draws stay within a range, and come close to both its ends. */
function expectToFill(values, low, high) {
  const shares = values.map((value) => (value - low) / (high - low));
  expect(Math.min(...shares)).toBeGreaterThan(-1e-6);
  expect(Math.min(...shares)).toBeLessThan(0.05);
  expect(Math.max(...shares)).toBeGreaterThan(0.95);
  expect(Math.max(...shares)).toBeLessThan(1 + 1e-6);
}

test.each([
  [2.9, 2.9, ""],
  [3, 2.9, "vinyl 3"],
  [8.5, 3, "vinyl 8.5, uranium 3"],
  [9, 0, "vinyl 3, vinyl 3, vinyl 3"],
  [5, 12, "uranium 4, uranium 4, uranium 4, vinyl 5"],
  [9, 12, "vinyl 3, vinyl 3, vinyl 3, uranium 4, uranium 4, uranium 4"],
])("%d t of cargo and %d t of fuel leave [%s]", (cargo, fuel, pieces) => {
  const left = wreckageOf({ cargo, fuel }).map(({ material, mass }) => `${material} ${mass}`);
  expect(left.join(", ")).toBe(pieces);
});

describe("one burst", () => {
  test.each([
    [{ vy: 10 }, 5],
    [{ vy: 1 }, 2],
  ])("of a ship with %j spreads at %d, starting along its velocity", (motion, speed) => {
    const ring = ringOf(wreckageOf(motion), motion).map(({ jitter, ...piece }) => piece);
    const angles = [0, 1, 2].map((j) => signedAngle(Math.PI / 2 + (TAU * j) / 3));
    expectClose(
      ring,
      angles.map((angle) => ({ angle, speed, radius: 1.8 })),
    );
  });

  test("lies up to 0.3 radians off its directions", () => {
    const pieces = seeds(100).flatMap((seed) => ringOf(wreckageOf({ vy: 5 }, seed), { vy: 5 }));
    expectToFill(
      pieces.map(({ jitter }) => jitter),
      -0.3,
      0.3,
    );
  });

  test("keeps to the speed limit", () => {
    expectClose(wreckageOf({ vy: 30 }).map(speedOf), [30, 15 * Math.sqrt(3), 15 * Math.sqrt(3)]);
  });
});

test("two bursts have their own directions and speeds", () => {
  const motion = { vy: 10 };
  const rings = seeds(300).map((seed) =>
    ringOf(wreckageOf({ ...motion, cargo: 30 }, seed), motion),
  );
  const each = (valueOf) => rings.map(([vinyl, , , uranium]) => valueOf(vinyl, uranium));
  expectToFill(
    each(({ angle }) => angle - Math.PI / 2),
    -Math.PI / 6,
    Math.PI / 6,
  );
  expectToFill(
    each((vinyl, uranium) => signedAngle(uranium.angle - vinyl.angle)),
    Math.PI / 4,
    Math.PI / 2,
  );
  expectToFill(
    each(({ speed }) => speed / 5),
    0.85,
    1.15,
  );
  expectToFill(
    each((_, { speed }) => speed / 5),
    0.85,
    1.15,
  );
  expect(each((vinyl, uranium) => Math.abs(vinyl.speed - uranium.speed) > 0.5)).toContain(true);
  for (const { radius } of rings.flat()) expect(radius).toBeCloseTo(2.16, 6);
});

test("two lumps of a ship at rest part in any direction, and keep its momentum", () => {
  const angles = seeds(200).map((seed) => {
    const [vinyl, uranium] = wreckageOf({ cargo: 8, fuel: 4 }, seed);
    expectClose([speedOf(vinyl), uranium.vx, uranium.vy], [4, -2 * vinyl.vx, -2 * vinyl.vy]);
    return Math.atan2(vinyl.vy, vinyl.vx);
  });
  expectToFill(angles, -Math.PI, Math.PI);
});
