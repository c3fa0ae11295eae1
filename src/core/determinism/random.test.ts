import { expect, test } from "vitest";
import { deriveSeed, requireSeed, seededRandom } from "./random.ts";

const draws = (random, count) => Array.from({ length: count }, random);

/** With 19 degrees of freedom, a fair source stays under 44 in 999 cases of 1,000. */
function chiSquared(values) {
  const bins = new Array(20).fill(0);
  for (const value of values) bins[Math.floor(value * 20)] += 1;
  return bins.reduce(
    (sum, count) => sum + (count - values.length / 20) ** 2 / (values.length / 20),
    0,
  );
}

test("a seed and stream give one sequence, and any other another", () => {
  expect(draws(seededRandom(7, "a"), 5)).toEqual(draws(seededRandom(7, "a"), 5));
  const firsts = [seededRandom(7, "a"), seededRandom(7, "b"), seededRandom(7 + 2 ** 32, "a")].map(
    (random) => random(),
  );
  expect(new Set(firsts).size).toBe(3);
  expect(deriveSeed(7, "seat 0")).not.toBe(deriveSeed(7, "seat 1"));
});

test("draws are uniform, within a stream and across neighbouring seeds", () => {
  expect(chiSquared(draws(seededRandom(1), 100_000))).toBeLessThan(44);
  expect(chiSquared(Array.from({ length: 5000 }, (_, seed) => seededRandom(seed)()))).toBeLessThan(
    44,
  );
});

test.each([1.5, NaN, 2 ** 53, undefined, "7"])("%s is no seed", (seed) => {
  expect(() => requireSeed(seed)).toThrow(/whole number/);
});
