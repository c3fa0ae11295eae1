import fc from "fast-check";
import { expect, test } from "vitest";
import { PointGrid } from "./grid.ts";

function bruteForce(points, from, radius) {
  let found = -1;
  let least = Infinity;
  points.forEach(({ x, y, amount }, index) => {
    const squared = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
    if (amount === 0 || squared > radius * radius || squared >= least) return;
    found = index;
    least = squared;
  });
  return found;
}

const fine = (max) => fc.nat(2 ** 30).map((n) => (n / 2 ** 30) * max);
const twoClusters = fc.oneof(
  fine(3),
  fine(3).map((n) => 900 + n),
);

test.each([
  ["spread evenly", fine(500), fine(500), fine(300)],
  ["on a lattice, with many ties", fc.nat(12), fc.nat(12), fc.nat(6)],
  [
    "on a lattice of tenths",
    fc.nat(30).map((n) => n / 10),
    fc.nat(30).map((n) => n / 10),
    fc.nat(9).map((n) => n / 10),
  ],
  ["in far clusters", twoClusters, twoClusters, fine(2000)],
  ["on one line", fine(1000), fc.constant(7), fine(100)],
  ["all in one place", fc.constant(3), fc.constant(3), fc.nat(1)],
  ["in a vast world", fine(1e9), fine(1e9), fc.constant(1e9)],
  [
    "of any size",
    fc.double({ min: 0, max: 1e9, noNaN: true }),
    fine(1e-6),
    fc.double({ min: 0, max: 1e9, noNaN: true }),
  ],
])("the grid finds what a brute-force search does, for points %s", (_, x, y, radius) => {
  const points = fc.array(fc.record({ x, y, amount: fc.nat(2) }), { maxLength: 120, size: "max" });
  const queries = fc.array(fc.record({ x, y, radius }), { minLength: 10 });
  // One grid serves every run, as it serves every tick.
  const grid = new PointGrid();
  fc.assert(
    fc.property(points, queries, (all, asked) => {
      const column = (Type, key) => Type.from(all, (point) => point[key]);
      grid.fill(
        column(Float64Array, "x"),
        column(Float64Array, "y"),
        [{ first: 0, end: all.length }],
        column(Int32Array, "amount"),
      );
      expect(asked.map((from) => grid.nearest(from.x, from.y, from.radius))).toEqual(
        asked.map((from) => bruteForce(all, from, from.radius)),
      );
    }),
  );
});
