import { NONE, type NumberColumn } from "../ecs/column.ts";
import type { Run } from "../ecs/table.ts";

/** Among points that are equally near, the lowest rank wins. A point that ranks below 0 is passed over. */
export type Rank = (index: number, seeker: number) => number;

/** The first look reaches this many mean spacings, which finds a point nine times in ten. */
const FIRST_REACH = 0.85;
/** Cells are as tall as the first look and narrow, so that it reads two rows and little beside. */
const CELLS_PER_POINT = 3;
/** Keeps a point on the very edge of a search inside it, however the arithmetic rounds. */
const SLACK = 1 + 1e-9;

/**
 * Finds the nearest of a set of points. Each fill sorts them into a few cells for every point, so a
 * search costs about the same when food is scarce as when it is thick. The cells lie row by row, so
 * that a search reads each row of its square as one stretch of memory.
 */
export class PointGrid {
  /** The points in the order of their cells, and the index that each had. */
  private x = new Float64Array(0);
  private y = new Float64Array(0);
  private index = new Int32Array(0);
  /** Where each cell's points begin. The entry after the last cell is their number. */
  private starts = new Int32Array(2);
  private unsorted = new Int32Array(0);
  private size = 0;
  private left = 0;
  private top = 0;
  private columnsPerUnit = 0;
  private rowsPerUnit = 0;
  private firstReach = 0;
  private columns = 1;
  private rows = 1;

  /** Replaces the contents by the points of some runs: all, or those whose `present` is above 0. */
  fill(xs: Float64Array, ys: Float64Array, runs: readonly Run[], present?: NumberColumn): void {
    this.makeRoom(
      runs.reduce((sum, { first, end }) => sum + end - first, 0),
      xs.length,
    );
    this.size = 0;
    for (const run of runs) this.size = list(run, present, this.unsorted, this.size);
    this.fitCells(xs, ys);
    this.countByCell(xs, ys);
    this.sortByCell(xs, ys);
  }

  /**
   * The index of the nearest point within `radius`, inclusive, or NONE; the lower among equals. It
   * is the hottest code of all, so its first look has no branch that the CPU cannot guess.
   */
  nearest(fromX: number, fromY: number, radius: number): number {
    const { x, y, starts, columns } = this;
    const reach = Math.min(this.firstReach, radius);
    const margin = reach * SLACK;
    const firstColumn = this.columnAt(fromX - margin);
    const endColumn = this.columnAt(fromX + margin) + 1;
    const lastRow = this.rowAt(fromY + margin);
    let found = NONE;
    let tied = NONE;
    let least = Math.min(radius * radius, Number.MAX_VALUE);
    for (let row = this.rowAt(fromY - margin); row <= lastRow; row++) {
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
    if (tied === NONE && least <= reach * reach) return found === NONE ? NONE : this.index[found];
    return this.search(fromX, fromY, radius, found === NONE ? 2 * reach : Math.sqrt(least));
  }

  /** As `nearest`, but a `rank` passes points over, and decides among equals. */
  nearestRanked(fromX: number, fromY: number, radius: number, rank: Rank, seeker: number): number {
    return this.search(fromX, fromY, radius, this.firstReach, rank, seeker);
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
    if (this.size === 0) return NONE;
    const { x, y, index, starts, columns } = this;
    let found = NONE;
    let foundRank = Infinity;
    let leastSquared = radius * radius;
    for (let reach = Math.min(firstReach, radius); ;) {
      const margin = reach * SLACK;
      const firstColumn = this.columnAt(fromX - margin);
      const endColumn = this.columnAt(fromX + margin) + 1;
      const lastRow = this.rowAt(fromY + margin);
      for (let row = this.rowAt(fromY - margin); row <= lastRow; row++) {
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

  private makeRoom(points: number, mostPoints: number): void {
    if (points <= this.index.length) return;
    const capacity = Math.min(2 * points, mostPoints);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.index = new Int32Array(capacity);
    this.unsorted = new Int32Array(capacity);
    this.starts = new Int32Array(CELLS_PER_POINT * capacity + 2);
  }

  private fitCells(xs: Float64Array, ys: Float64Array): void {
    const { size, unsorted } = this;
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    for (let n = 0; n < size; n++) {
      const i = unsorted[n];
      if (xs[i] < left) left = xs[i];
      if (xs[i] > right) right = xs[i];
      if (ys[i] < top) top = ys[i];
      if (ys[i] > bottom) bottom = ys[i];
    }
    // A box of some size in both directions, even around a line of points or none.
    const width = Math.max(right - left, 1);
    const height = Math.max(bottom - top, 1);
    const cells = Math.max(CELLS_PER_POINT * size, 1);
    const idealRows = Math.sqrt((size * height) / width) / (2 * FIRST_REACH);
    this.left = left;
    this.top = top;
    this.rows = Math.floor(Math.min(Math.max(idealRows, 1), cells));
    this.columns = Math.floor(cells / this.rows);
    this.columnsPerUnit = this.columns / width;
    this.rowsPerUnit = this.rows / height;
    this.firstReach = FIRST_REACH * Math.sqrt((width * height) / size);
  }

  /** Leaves each cell's end in `starts`. Sorting then counts it down to the cell's start. */
  private countByCell(xs: Float64Array, ys: Float64Array): void {
    const { size, unsorted, starts } = this;
    const cells = this.columns * this.rows;
    starts.fill(0, 0, cells + 1);
    for (let n = 0; n < size; n++) starts[this.cellAt(xs[unsorted[n]], ys[unsorted[n]])]++;
    for (let cell = 0, sum = 0; cell <= cells; cell++) starts[cell] = sum += starts[cell];
  }

  private sortByCell(xs: Float64Array, ys: Float64Array): void {
    const { size, unsorted, starts, x, y, index } = this;
    for (let n = size - 1; n >= 0; n--) {
      const i = unsorted[n];
      const slot = --starts[this.cellAt(xs[i], ys[i])];
      x[slot] = xs[i];
      y[slot] = ys[i];
      index[slot] = i;
    }
  }

  private cellAt(x: number, y: number): number {
    return this.rowAt(y) * this.columns + this.columnAt(x);
  }

  private columnAt(x: number): number {
    return within((x - this.left) * this.columnsPerUnit, this.columns);
  }

  private rowAt(y: number): number {
    return within((y - this.top) * this.rowsPerUnit, this.rows);
  }
}

function within(position: number, count: number): number {
  return position <= 0 ? 0 : position >= count ? count - 1 : position | 0;
}

/** Does not branch on presence: about half the food is gone at any time, and no CPU can guess which. */
function list(run: Run, present: NumberColumn | undefined, into: Int32Array, from: number): number {
  let size = from;
  for (let i = run.first; i < run.end; i++) {
    into[size] = i;
    size += present ? Number(present[i] > 0) : 1;
  }
  return size;
}
