import { expect, test } from "vitest";
import { seededRandom } from "../../core/determinism/random.ts";
import { madeUpMatch } from "../statistics/made-up-matches.test-kit.ts";
import type { Ranking } from "../statistics/plackett-luce.ts";
import { Swiss } from "./swiss.ts";
import { roundRobinTables } from "./tables.ts";

const pairsAt = (tables: number[][]) =>
  tables.flatMap((table) =>
    table.flatMap((a) => table.filter((b) => a < b).map((b) => `${a}-${b}`)),
  );

const appearances = (entrants: number, tables: number[][]) =>
  Array.from({ length: entrants }, (_, i) => tables.filter((table) => table.includes(i)).length);

test.each([
  [3, 3],
  [7, 3],
  [12, 4],
  [40, 3],
  [41, 8],
])("among %i at tables of %i, each two meet, and nobody is left far behind", (entrants, seats) => {
  const tables = roundRobinTables(entrants, seats);
  expect(tables.every((table) => new Set(table).size === seats)).toBe(true);
  expect(new Set(pairsAt(tables)).size).toBe((entrants * (entrants - 1)) / 2);
  const counts = appearances(entrants, tables);
  expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(3);
});

test.each([
  [16, 2, 6],
  [21, 2, 8],
  [41, 3, 4],
])(
  "a Swiss of %i at tables of %i has no rematch, and shares its byes",
  (entrants, seats, rounds) => {
    const elo = Array.from({ length: entrants }, (_, i) => 30 * i);
    for (let seed = 0; seed < 10; seed++) {
      const random = seededRandom(seed);
      const swiss = new Swiss(entrants, seats, random);
      const rankings: Ranking[] = [];
      for (let round = 0; round < rounds; round++)
        rankings.push(...swiss.nextRound(rankings).map((t) => madeUpMatch(t, elo, round, random)));
      const tables = rankings.map((ranking) => [...ranking.entrants]);
      expect(new Set(pairsAt(tables)).size).toBe(pairsAt(tables).length);
      expect(Math.min(...appearances(entrants, tables))).toBeGreaterThanOrEqual(rounds - 1);
    }
  },
);

test("a large field keeps its tables, which stored tournaments rest on", () => {
  const tables = roundRobinTables(12, 4).map((table) => table.join(" "));
  expect(tables.join(", ")).toMatchInlineSnapshot(
    `"0 1 2 3, 4 5 6 7, 8 9 10 11, 0 4 8 1, 2 5 9 3, 6 10 0 7, 11 1 5 6, 2 4 10 3, 7 8 2 11, 9 0 1 7, 3 6 8 5, 4 9 11 0, 10 1 5 0, 2 6 9 3, 7 3 11 4"`,
  );
});

test("in the second Swiss round, winners meet winners", () => {
  const swiss = new Swiss(8, 2, seededRandom(1));
  const first = swiss.nextRound([]);
  const winners = first.map(([winner]) => winner);
  const second = swiss.nextRound(first.map((entrants) => ({ entrants, ranks: [1, 2], seed: 0 })));
  expect(second.slice(0, 2).flat().sort()).toEqual(winners.sort());
});
