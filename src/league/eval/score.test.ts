import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../core/determinism/random.ts";
import { mean, overallOf, pointsOfPair, ratingOf, scoreOf } from "./score.ts";

const calibration = {
  marginScale: 10,
  pairVariance: 0.04,
  points: {
    random: { random: 0.5, champion: 0.1 },
    champion: { random: 0.9, champion: 0.5 },
  },
};

function match(a: number, b: number, forfeit: object | null = null) {
  const winner = forfeit ? 1 : a === b ? null : Number(b > a);
  return { winner, players: [{ score: a, forfeit }, { score: b }] };
}

test.each([
  ["a draw", match(5, 5), 0.5],
  ["a win by a typical margin", match(15, 5), 0.875],
  ["a narrow loss", match(0, 2.5), 0.2],
  ["a heavy loss", match(0, 90), 0.025],
  ["a forfeit while ahead", match(50, 0, {}), 0],
])("%s", (_, result, points) => {
  expect(pointsOfPair([result], 10)).toBeCloseTo(points, 12);
});

test("a better margin is always worth more, and the two sides' points add up to 1", () => {
  const score = fc.integer({ min: 0, max: 1000 });
  fc.assert(
    fc.property(score, score, (a, b) => {
      expect(pointsOfPair([match(a + 1, b)], 10)).toBeGreaterThan(pointsOfPair([match(a, b)], 10));
      expect(pointsOfPair([match(a, b), match(a, b)], 10)).toBeCloseTo(0.5, 12);
    }),
    { seed: 1 },
  );
});

test("random is 0 and champion 100, against any part of the ladder", () => {
  for (const opponents of [["random"], ["random", "champion"]]) {
    expect(ratingOf("random", opponents, calibration)).toBe(0);
    expect(ratingOf("champion", opponents, calibration)).toBe(100);
  }
});

test("a score and its interval, worked by hand", () => {
  const score = scoreOf({ random: [0.6, 0.8], champion: [0.3, 0.3] }, calibration);

  // The variance of a pair is (0.02 + 4 × 1.5 × 0.04) / 6, and Student's t for 6 degrees is 2.447.
  const error = Math.sqrt(0.26 / 6 / 4) / 0.004;
  expect(score).toMatchObject({ score: 50, degreesOfFreedom: 6 });
  expect(score.standardError).toBeCloseTo(error, 3);
  expect(score.high).toBeCloseTo(50 + 2.447 * error, 0);
  expect(overallOf([score, score]).standardError).toBeCloseTo(error / Math.SQRT2, 3);
});

test.each([0.03, 0.2, 0.5])("intervals hold for a player who wins %d of its matches", (chance) => {
  const random = seededRandom(1, "test");
  const pair = () => mean([0, 1].map(() => (random() < chance ? 0.85 : 0.15)));
  const pairs = () => Array.from({ length: 8 }, pair);
  const truth = (0.15 + 0.7 * chance - 0.3) / 0.004;

  const runs = Array.from({ length: 1000 }, () =>
    scoreOf({ random: pairs(), champion: pairs() }, calibration),
  );

  expect(runs.filter(({ low, high }) => low <= truth && truth <= high).length).toBeGreaterThan(900);
});
