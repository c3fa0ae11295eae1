import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../core/determinism/random.ts";
import { Spsa } from "./spsa.ts";

/** Each side plays a pair of matches, which it wins less often the farther it is from the optimum. */
function search(optimum: number[], steps: number, seed: number) {
  const random = seededRandom(seed, "search");
  const spsa = new Spsa(
    optimum.map(() => 0.5),
    optimum.map(() => 0),
  );
  const scoreOf = (values: number[]) => {
    const chance = Math.exp(
      -3 * values.reduce((total, value, i) => total + (value - optimum[i]) ** 2, 0),
    );
    return (Number(random() < chance) + Number(random() < chance)) / 2;
  };
  while (spsa.steps < steps) {
    const trials = Array.from({ length: 4 }, () => optimum.map(() => (random() < 0.5 ? 1 : -1)));
    spsa.step(
      trials.map((signs) => ({
        signs,
        gain: scoreOf(spsa.probe(signs, 1)) - scoreOf(spsa.probe(signs, -1)),
      })),
    );
  }
  return spsa;
}

test("it finds an optimum of up to four values from wins and losses alone", () => {
  const value = fc.integer({ min: 15, max: 85 }).map((percent) => percent / 100);
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 4 }), fc.nat(), (optimum, seed) => {
      const misses = search(optimum, 200, seed)
        .best()
        .map((found, i) => Math.abs(found - optimum[i]));
      expect(Math.max(...misses)).toBeLessThan(0.1);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("it keeps within the range when the optimum lies beyond it", () => {
  const spsa = search([1.2, -0.2], 100, 1);

  expect(spsa.path.flat().every((value) => value >= 0 && value <= 1)).toBe(true);
  expect(spsa.best()).toEqual([expect.closeTo(1, 1), expect.closeTo(0, 1)]);
});

test("where nothing makes a difference it stays put", () => {
  const spsa = new Spsa([0.3], [0]);
  spsa.step([{ signs: [1], gain: 0 }]);

  expect(spsa.best()).toEqual([0.3]);
});
