import { NONE, type NumberColumn } from "../ecs/column.ts";
import type { Run } from "../ecs/table.ts";
import { searchFor, type Crowd } from "./crowd-search.ts";
import { SortedPoints, type Demand } from "./sorted-points.ts";

/** Among points that are equally near, the lowest rank wins. A point that ranks below 0 is passed over. */
export type Rank = (index: number, seeker: number) => number;

/** Keeps a point on the very edge of a search inside it, however the arithmetic rounds. */
const SLACK = 1 + 1e-9;

/** Finds the nearest of a set of points. */
export class PointGrid {
  private points = new SortedPoints(0, false);

  /** If `shared`, other threads can search it too. */
  constructor(private readonly shared = false) {}

  /** @internal Makes a grid again of one that was cloned for another thread. */
  static fromClone(clone: PointGrid): PointGrid {
    const grid = new PointGrid();
    Object.assign(grid.points, clone.points);
    return grid;
  }

  /** Replaces the contents by the points of some runs: all, or those whose `present` is above 0. */
  fill(
    xs: Float64Array,
    ys: Float64Array,
    runs: readonly Run[],
    present?: NumberColumn,
    demand?: Demand,
  ): void {
    const count = runs.reduce((sum, { first, end }) => sum + end - first, 0);
    if (count > this.points.capacity)
      this.points = new SortedPoints(Math.min(2 * count, xs.length), this.shared);
    this.points.fill(xs, ys, runs, present, demand);
  }

  /**
   * The index of the nearest point within `radius`, inclusive, or NONE; the lower among equals. It
   * is hot code, so its first look has no branch that the CPU cannot guess.
   */
  nearest(fromX: number, fromY: number, radius: number): number {
    const { points } = this;
    const { x, y, starts, columns } = points;
    const reach = Math.min(points.firstReach, radius);
    const margin = reach * SLACK;
    const firstColumn = points.columnAt(fromX - margin);
    const endColumn = points.columnAt(fromX + margin) + 1;
    const lastRow = points.rowAt(fromY + margin);
    let found = NONE;
    let tied = NONE;
    let least = Math.min(radius * radius, Number.MAX_VALUE);
    for (let row = points.rowAt(fromY - margin); row <= lastRow; row++) {
      const end = starts[row * columns + endColumn];
      for (let slot = starts[row * columns + firstColumn]; slot < end; slot++) {
        const dx = x[slot] - fromX;
        const dy = y[slot] - fromY;
        const squared = dx * dx + dy * dy;
        const isNearer = +(squared < least);
        if (squared === least) tied = slot;
        found += -isNearer & (slot - found);
        least = isNearer * squared + (1 - isNearer) * least;
      }
    }
    if (tied === NONE && least <= reach * reach) return found === NONE ? NONE : points.index[found];
    return this.search(fromX, fromY, radius, found === NONE ? 2 * reach : Math.sqrt(least));
  }

  /** @internal Finds what is `nearest` to each of a crowd. */
  nearestToEach(crowd: Crowd): void {
    const { points } = this;
    searchFor(points, crowd, (x, y, radius) => this.search(x, y, radius, 1.5 * points.firstReach));
  }

  /** As `nearest`, but a `rank` passes points over, and decides among equals. */
  nearestRanked(fromX: number, fromY: number, radius: number, rank: Rank, seeker: number): number {
    return this.search(fromX, fromY, radius, this.points.firstReach, rank, seeker);
  }

  /** Looks in a square of this reach, and then in larger ones until nothing nearer can lie outside. */
  private search(
    fromX: number,
    fromY: number,
    radius: number,
    firstReach: number,
    rank?: Rank,
    seeker = NONE,
  ): number {
    const { points } = this;
    if (points.size === 0) return NONE;
    const { x, y, index, starts, columns } = points;
    let found = NONE;
    let foundRank = Infinity;
    let leastSquared = radius * radius;
    for (let reach = Math.min(firstReach, radius); ;) {
      const margin = reach * SLACK;
      const firstColumn = points.columnAt(fromX - margin);
      const endColumn = points.columnAt(fromX + margin) + 1;
      const lastRow = points.rowAt(fromY + margin);
      for (let row = points.rowAt(fromY - margin); row <= lastRow; row++) {
        const end = starts[row * columns + endColumn];
        for (let slot = starts[row * columns + firstColumn]; slot < end; slot++) {
          const dx = x[slot] - fromX;
          const dy = y[slot] - fromY;
          const squared = dx * dx + dy * dy;
          if (squared > leastSquared) continue;
          const ownRank = rank ? rank(index[slot], seeker) : index[slot];
          if (ownRank < 0 || (squared === leastSquared && foundRank < ownRank)) continue;
          foundRank = ownRank;
          leastSquared = squared;
          found = index[slot];
        }
      }
      const needed = found === NONE ? radius : Math.sqrt(leastSquared);
      if (needed <= reach) return found;
      reach = found === NONE ? Math.min(2 * reach, radius) : needed;
    }
  }
}
