import { expect, test } from "vitest";
import { seededRandom } from "../../core/determinism/random.ts";
import { roundRobinTables } from "../tournament/tables.ts";
import { madeUpMatch, normal } from "./made-up-matches.test-kit.ts";
import { rateByRank, ratingsByRank, type Ranking } from "./plackett-luce.ts";
import { rate } from "./ratings.ts";

const match = (entrants: number[], ranks: number[], seed = 0): Ranking => ({
  entrants,
  ranks,
  seed,
});

test("between two at a time it gives the ratings of Bradley and Terry, draws included", async () => {
  const pairings = [
    { a: 0, b: 1, halfPoints: Int8Array.of(4, 3, 1) },
    { a: 1, b: 2, halfPoints: Int8Array.of(2, 4, 4) },
  ];
  const rankings = pairings.flatMap(({ a, b, halfPoints }) =>
    [...halfPoints].flatMap((pair) =>
      [Math.floor(pair / 2), Math.ceil(pair / 2)].map((own) => match([a, b], [2 - own, own])),
    ),
  );
  expect(ratingsByRank(3, rankings)).toEqual((await rate(3, pairings, 1)).map((own) => own.rating));
});

test("those who always tie are rated alike, and a clean sweep has a finite rating", () => {
  const rankings = Array.from({ length: 9 }, (_, seed) => match([0, 1, 2, 3], [2, 1, 2, 2], seed));
  const [a, winner, b, c] = rateByRank(4, rankings);
  expect([b, c]).toEqual([a, a]);
  expect(winner.low).toBeGreaterThan(a.high);
  expect(winner.high).toBeLessThan(2000);
});

test.each([
  ["every match has its own luck", 1],
  ["a seed's matches all end alike", 4],
])("intervals hold the true rating about 19 times in 20 when %s", (_, copies) => {
  const random = seededRandom(copies);
  const held: boolean[] = [];
  for (let field = 0; field < 60; field++) {
    const drawn = Array.from({ length: 6 }, () => 150 * normal(random));
    const elo = drawn.map((own) => own - drawn.reduce((a, b) => a + b) / drawn.length);
    const rankings = roundRobinTables(6, 4).flatMap((table) =>
      Array.from({ length: 10 }, (_, seed) => madeUpMatch(table, elo, seed, random)).flatMap(
        (one) => new Array<Ranking>(copies).fill(one),
      ),
    );
    held.push(
      ...rateByRank(6, rankings).map(({ low, high }, i) => low <= elo[i] && elo[i] <= high),
    );
  }
  const share = held.filter(Boolean).length / held.length;
  expect(share).toBeGreaterThan(0.92);
  expect(share).toBeLessThan(0.995);
});
