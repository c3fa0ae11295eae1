import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../core/determinism/random.ts";
import { pausing } from "../reporter.ts";
import { Fit } from "./bradley-terry.ts";
import { Sample } from "./intervals.ts";
import { rate, UNPLAYED, type Pairing } from "./ratings.ts";

const pairing = (a: number, b: number, halfPoints: number[]): Pairing => ({
  a,
  b,
  halfPoints: Int8Array.from(halfPoints),
});
const repeat = (times: number, ...pairs: number[]) => Array<number[]>(times).fill(pairs).flat();
const pairsAmong = (entrants: number) =>
  Array.from({ length: entrants }, (_, b) => Array.from({ length: b }, (_, a) => [a, b])).flat();

test("three wins in four are a lead of 191 Elo", async () => {
  const [first, second] = await rate(2, [pairing(0, 1, repeat(500, 4, 2))], 1);
  expect(first.rating - second.rating).toBeCloseTo(400 * Math.log10(3), 0);
  expect(first.rating + second.rating).toBe(0);
});

test("a gauntlet rates those who never met by their common opponent", async () => {
  const [, weak, strong] = await rate(
    3,
    [pairing(0, 1, repeat(900, 3)), pairing(0, 2, repeat(900, 1))],
    1,
  );
  expect(strong.rating - weak.rating).toBeCloseTo(800 * Math.log10(3), 0);
});

test.each([1, 20, 5000])("an entrant unbeaten in %d pairs has a finite rating", async (pairs) => {
  const [{ rating, low, high }] = await rate(2, [pairing(0, 1, repeat(pairs, 4))], 1);
  expect(rating).toBeGreaterThan(0);
  expect(low).toBeLessThan(rating);
  expect(high).toSatisfy((value) => value > rating && value < 2000);
});

test("a pair that was not played counts for nobody", async () => {
  const [{ rating }] = await rate(2, [pairing(0, 1, [4, UNPLAYED, 2, UNPLAYED])], 1);
  expect(rating).toBe((await rate(2, [pairing(0, 1, [4, 2])], 1))[0].rating);
  expect((await rate(2, [pairing(0, 1, [UNPLAYED])], 1)).map((each) => each.rating)).toEqual([
    0, 0,
  ]);
});

test("ratings and intervals depend on neither the order of entrants nor that of pairings", async () => {
  const results = fc.array(
    fc.array(fc.integer({ min: UNPLAYED, max: 4 }), { minLength: 4, maxLength: 4 }),
    { minLength: 6, maxLength: 6 },
  );
  const orders = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  await fc.assert(
    fc.asyncProperty(results, orders, async (halfPoints, place) => {
      const listed = pairsAmong(4).map(([a, b], i) => pairing(a, b, halfPoints[i]));
      const turned = pairsAmong(4).map(([a, b], i) =>
        pairing(
          place[b],
          place[a],
          halfPoints[i].map((own) => (own === UNPLAYED ? own : 4 - own)),
        ),
      );
      const shuffled = await rate(4, turned.reverse(), 7);
      expect(place.map((at) => shuffled[at])).toEqual(await rate(4, listed, 7));
    }),
    { numRuns: 8 },
  );
});

test("the fit gives each entrant the points that it won, however lopsided, and a refit agrees", () => {
  const meeting = fc.tuple(fc.nat(1_000_000), fc.constantFrom(0, 1, 0.5, 0.999, 0.2));
  const field = fc.array(meeting, { minLength: 15, maxLength: 15 }).map((meetings) => {
    const [a, b] = [0, 1].map((side) => Int32Array.from(pairsAmong(6), (pair) => pair[side]));
    const points = new Float64Array(6);
    for (const [i, [matches, share]] of meetings.entries()) {
      points[a[i]] += matches * share;
      points[b[i]] += matches * (1 - share);
    }
    return { a, b, matches: Float64Array.from(meetings, ([matches]) => matches), points };
  });
  const chance = (lead: number) => 1 / (1 + Math.exp(-lead));
  fc.assert(
    fc.property(field, field, (results, others) => {
      const { a, b, matches, points } = results;
      const { strengths } = new Fit(results);
      const surplus = strengths.map((strength, i) => points[i] + 0.5 - chance(strength));
      for (const [i, played] of matches.entries()) {
        surplus[a[i]] -= played * chance(strengths[a[i]] - strengths[b[i]]);
        surplus[b[i]] -= played * chance(strengths[b[i]] - strengths[a[i]]);
      }
      expect(Math.max(...surplus.map(Math.abs))).toBeLessThan(1e-4);
      expect([...new Fit(others).refit(results)]).toEqual(
        [...strengths].map((strength) => expect.closeTo(strength, 4)),
      );
    }),
    { seed: 1 },
  );
});

test("about 95% of intervals hold the true rating", async () => {
  const truth = [120, 0, -120];
  const random = seededRandom(3, "matches");
  const win = (a: number, b: number) =>
    2 * Number(random() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)));
  const trials = Array.from({ length: 200 }, async (_, seed) => {
    const pairings = pairsAmong(3).map(([a, b]) =>
      pairing(
        a,
        b,
        Array.from({ length: 15 }, () => win(a, b) + win(a, b)),
      ),
    );
    return (await rate(3, pairings, seed)).map(
      ({ low, high }, i) => low <= truth[i] && truth[i] <= high,
    );
  });
  const held = (await Promise.all(trials)).flat();
  expect(held.filter(Boolean).length / held.length).toSatisfy(
    (share) => share >= 0.93 && share <= 0.98,
  );
});

test("a long rating tells its progress, and lets its thread hear a signal", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1));
  onTestFinished(() => clock.mockRestore());
  const told: number[] = [];
  let toldWhenHeard = Infinity;
  setImmediate(() => (toldWhenHeard = told.length));

  await rate(
    2,
    [pairing(0, 1, [4, 2])],
    1,
    pausing(({ done, total }) => told.push(done / total)),
  );

  expect(toldWhenHeard).toBe(1);
  expect(told).toEqual(told.toSorted((a, b) => a - b));
  expect(told.at(-1)).toBeGreaterThan(0.9);
});

function sampleOf(values: number[]) {
  const sample = new Sample();
  for (const value of values) sample.add(value);
  return sample;
}

test.each([
  [[1, 3], 2, 12.706],
  [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 5.5, 2.166],
])("the mean of %j has Student's interval", (values, mean, margin) => {
  expect(sampleOf(values).estimate()).toEqual({
    mean,
    low: expect.closeTo(mean - margin, 2),
    high: expect.closeTo(mean + margin, 2),
  });
});

test("one seed gives no interval, and a win on every seed does not prove a rate of 100%", () => {
  expect(sampleOf([4]).estimate()).toEqual({ mean: 4, low: null, high: null });
  expect(sampleOf(repeat(20, 1)).rate()).toEqual({
    mean: 1,
    low: expect.closeTo(0.806, 3),
    high: 1,
  });
});
