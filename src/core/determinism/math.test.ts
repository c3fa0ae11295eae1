import fc from "fast-check";
import { expect, test } from "vitest";
import { atan2, cos, positiveAngle, signedAngle, sin, TAU } from "./math.ts";

// fast-check's doubles crowd around 0, so most cases come from an even grid.
const upTo = (max) =>
  fc.oneof(
    { arbitrary: fc.noBias(fc.integer()).map((n) => (n / 2 ** 31) * max), weight: 4 },
    { arbitrary: fc.double({ min: -max, max, noNaN: true }), weight: 1 },
  );

test.each([7, 1e3, 1e8])("sin and cos are within 1e-14 of Math's up to %d", (max) => {
  const agree = (x) =>
    Math.abs(sin(x) - Math.sin(x)) < 1e-14 && Math.abs(cos(x) - Math.cos(x)) < 1e-14;
  fc.assert(fc.property(upTo(max), agree), { numRuns: 20_000 });
});

test("any finite angle gives a point on the unit circle", () => {
  fc.assert(
    fc.property(upTo(Number.MAX_VALUE), (x) => Math.abs(Math.hypot(sin(x), cos(x)) - 1) < 1e-14),
  );
});

test("atan2 is within 1e-14 of Math's", () => {
  const agrees = (y, x) => Math.abs(atan2(y, x) - Math.atan2(y + 0, x + 0)) < 1e-14;
  fc.assert(fc.property(upTo(1000), upTo(1000), agrees), { numRuns: 20_000 });
});

test("atan2 reads −0 as 0, as JSON does", () => {
  expect([atan2(-0, -1), atan2(0, -0), atan2(0, 0)]).toEqual([Math.PI, 0, 0]);
});

test("reducing an angle keeps its direction", () => {
  fc.assert(
    fc.property(upTo(100), (x) => {
      const [positive, signed] = [positiveAngle(x), signedAngle(x)];
      expect(positive >= 0 && positive < TAU && Math.abs(signed) <= Math.PI).toBe(true);
      for (const angle of [positive, signed]) expect(Math.cos(angle - x)).toBeCloseTo(1, 12);
    }),
  );
  expect(positiveAngle(-1e-20)).toBe(0);
});
