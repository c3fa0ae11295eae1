import fc from "fast-check";
import { expect, test } from "vitest";
import { PerAgent } from "../ecs/per-agent.ts";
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

function nearestToEach(grid, asked) {
  const column = (key) => Float64Array.from(asked, (from) => from[key]);
  const found = new Int32Array(asked.length);
  const places = { x: column("x"), y: column("y") };
  const radii = new PerAgent(0, column("radius"));
  grid.nearestToEach({ rows: Int32Array.from(asked.keys()), places, radii, found });
  return [...found];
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
      const runs = [{ first: 0, end: all.length }];
      const [xs, ys] = [column(Float64Array, "x"), column(Float64Array, "y")];
      const nearest = asked.map((from) => bruteForce(all, from, from.radius));
      // With no demand, and then with too little and with enough for the rows to overlap.
      for (const searches of [undefined, 0, Infinity]) {
        const demand = searches === undefined ? undefined : { searches, radius: asked[0].radius };
        grid.fill(xs, ys, runs, column(Int32Array, "amount"), demand);
        expect(asked.map((from) => grid.nearest(from.x, from.y, from.radius))).toEqual(nearest);
        expect(nearestToEach(grid, asked)).toEqual(nearest);
      }
    }),
  );
});

test("the grid finds the points that lie beyond the sample to which its cells were fitted", () => {
  const all = Array.from({ length: 9000 }, (_, i) => {
    const spread = i % 3 === 0 ? 1 : 3;
    return { x: spread * ((i * 37) % 1009), y: spread * ((i * 91) % 997), amount: 1 };
  });
  const asked = all.slice(0, 200).map(({ x, y }) => ({ x: y + 0.3, y: x + 0.4, radius: 40 }));
  const [xs, ys] = ["x", "y"].map((key) => Float64Array.from(all, (point) => point[key]));
  const grid = new PointGrid();
  grid.fill(xs, ys, [{ first: 0, end: all.length }], undefined, { searches: 0, radius: 40 });
  expect(nearestToEach(grid, asked)).toEqual(asked.map((from) => bruteForce(all, from, 40)));
});
