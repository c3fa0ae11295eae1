import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/determinism/random.ts";
import { estimateElo } from "./elo.ts";
import fastchess from "./fixtures/fastchess.json" with { type: "json" };
import { momentsOf } from "./pairs.ts";
import {
  boundsOf,
  DEFAULT_TEST,
  ELO_MODELS,
  logLikelihoodRatio,
  verdictAt,
} from "./sequential-test.ts";

function expectNear(actual: number, expected: number) {
  const tolerance = 0.01 * (1 + Math.max(Math.abs(actual), Math.abs(expected)));
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(tolerance);
}

const five = (count: fc.Arbitrary<number>) => fc.array(count, { minLength: 5, maxLength: 5 });
const usualCounts = five(fc.oneof(fc.constant(0), fc.nat(20), fc.nat(100_000)));
const anyCounts = five(fc.oneof(fc.constant(0), fc.nat(), fc.double({ min: 0, noNaN: true })));
const anyElo = fc.oneof(fc.integer({ min: -3000, max: 3000 }), fc.double({ noNaN: true }));
const models = fc.constantFrom(...ELO_MODELS);

describe("the log-likelihood ratio", () => {
  test.each(fastchess.llr)("of $counts is fastchess's $llr", ({ counts, llr, ...hypotheses }) => {
    expectNear(logLikelihoodRatio(counts, hypotheses), llr);
  });

  test.each([
    [5, 147],
    [50, 17],
  ])("at [0, %d] lets a bot that always wins pass after %d pairs", (elo1, pairs) => {
    const verdictAfter = (wins: number) =>
      verdictAt(logLikelihoodRatio([0, 0, 0, 0, wins], { elo0: 0, elo1 }), DEFAULT_TEST);
    expect([verdictAfter(pairs - 1), verdictAfter(pairs)]).toEqual(["inconclusive", "better"]);
  });

  test("stops the test at ln(β / (1 − α)) and ln((1 − β) / α)", () => {
    const { lower, upper } = boundsOf({ ...DEFAULT_TEST, alpha: 0.01, beta: 0.2 });
    expect(lower).toBeCloseTo(-1.5994, 4);
    expect(upper).toBeCloseTo(4.382, 4);
  });

  test("is a finite number for any counts and bounds", () => {
    fc.assert(
      fc.property(anyCounts, anyElo, anyElo, models, (counts, elo0, elo1, model) => {
        expect(logLikelihoodRatio(counts, { elo0, elo1, model })).toSatisfy(Number.isFinite);
      }),
      { numRuns: 1000 },
    );
  });

  test("is the same for the other player, under the opposite hypotheses", () => {
    const elo = fc.integer({ min: -200, max: 200 });
    fc.assert(
      fc.property(usualCounts, elo, elo, models, (counts, elo0, elo1, model) => {
        expectNear(
          logLikelihoodRatio(counts.toReversed(), { elo0: -elo0, elo1: -elo1, model }),
          logLikelihoodRatio(counts, { elo0, elo1, model }),
        );
      }),
    );
  });

  test.each([[[1, 2, 3]], [[0, 0, -1, 0, 0]], [[0, 0, NaN, 0, 0]]])("refuses %j", (counts) => {
    expect(() => logLikelihoodRatio(counts, DEFAULT_TEST)).toThrow("five numbers from 0 up");
    expect(() => estimateElo(counts)).toThrow("five numbers from 0 up");
  });
});

describe("the error rates, by simulation", () => {
  const TRIALS = Number(process.env.ERGON_TRIALS ?? 300);
  /** Two standard errors above 5%. */
  const ALLOWED = 0.05 + 2 * Math.sqrt((0.05 * 0.95) / TRIALS);
  const SHAPES = {
    "wins and losses": [0.25, 0, 0.5, 0, 0.25],
    "many draws": [0.03, 0.2, 0.54, 0.2, 0.03],
  };

  /** Leans an even shape towards wins, until its gain is this many normalized Elo. */
  function chancesAt(elo: number, even: number[]) {
    for (let lean = 0; ; lean += 1e-4) {
      const chances = even.map((chance, i) => chance * (1 + lean * (i - 2)));
      const { mean, deviation } = momentsOf(chances);
      if (((mean - 0.5) / deviation / Math.SQRT2) * (800 / Math.LN10) >= elo - 1e-9) return chances;
    }
  }

  function shareOfVerdict(wrong: string, chances: number[]) {
    const random = seededRandom(1, `${wrong} ${chances.join()}`);
    const known = new Map<string, string>();
    const trial = () => {
      for (const counts = [0, 0, 0, 0, 0]; ;) {
        let left = random();
        counts[chances.findIndex((chance) => (left -= chance) < 0)] += 1;
        const key = counts.join();
        const verdict =
          known.get(key) ?? verdictAt(logLikelihoodRatio(counts, DEFAULT_TEST), DEFAULT_TEST);
        known.set(key, verdict);
        if (verdict !== "inconclusive") return verdict;
      }
    };
    return Array.from({ length: TRIALS }, trial).filter((each) => each === wrong).length / TRIALS;
  }

  test.each(Object.entries(SHAPES))("with %s, both stay near one in twenty", (_, even) => {
    const rates = [
      shareOfVerdict("better", chancesAt(DEFAULT_TEST.elo0, even)),
      shareOfVerdict("not-better", chancesAt(DEFAULT_TEST.elo1, even)),
    ];
    if (process.env.ERGON_TRIALS)
      console.log(`False "better" and "not better": ${rates.join(", ")}`);
    for (const rate of rates) expect(rate).toSatisfy((share) => share > 0.02 && share <= ALLOWED);
  });
});

describe("the Elo estimate", () => {
  test.each(fastchess.elo)("of $counts is fastchess's $elo ± $error", ({ counts, elo, error }) => {
    expect(estimateElo(counts).elo).toBeCloseTo(elo, 1);
    expect(estimateElo(counts).error).toBeCloseTo(error, 1);
  });

  test.each([
    ["no pair", [0, 0, 0, 0, 0], 0],
    ["one pair", [0, 0, 0, 1, 0], 1],
    ["all draws", [0, 0, 500, 0, 0], 0],
    ["all wins", [0, 0, 0, 0, 500], 1],
    ["all losses", [3, 0, 0, 0, 0], -1],
  ])("of %s is finite, and claims no certainty", (_, counts, sign) => {
    const { elo, error } = estimateElo(counts);
    expect(Math.sign(elo)).toBe(sign);
    expect([elo, error].every(Number.isFinite)).toBe(true);
    expect(error).toBeGreaterThan(1);
  });

  test("is finite for any counts, with an interval of some width", () => {
    fc.assert(
      fc.property(anyCounts, usualCounts, (any, usual) => {
        expect(Object.values(estimateElo(any)).every(Number.isFinite)).toBe(true);
        expect(estimateElo(usual).error).toBeGreaterThan(0);
      }),
      { numRuns: 1000 },
    );
  });
});
