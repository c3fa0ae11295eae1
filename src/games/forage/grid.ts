import { NONE } from "./ecs/table.ts";

// These tune the speed of a search, and never its answer.
const POINTS_PER_CELL = 0.5;
/** A scan reads a row of cells as one stretch, so narrow cells cost little and waste less. */
const CELL_HEIGHT_OVER_WIDTH = 4;
/** The first look reaches this many mean spacings, which finds a point nine times in ten. */
const FIRST_REACH = 0.85;
/** Keeps a point on the very edge of a search inside it, however the arithmetic rounds. */
const SLACK = 1 + 1e-9;

/**
 * Finds the nearest of a set of points. Each fill sorts them into cells, row by row, and fits the
 * cells to their number, so a search costs about the same when food is scarce as when it is thick.
 */
export class PointGrid {
  /** The points in the order of their cells, and the index that each had. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  private readonly index: Int32Array;
  /** Where each cell's points begin. The entry after the last cell is their number. */
  private readonly starts: Int32Array;
  private size = 0;
  private left = 0.5;
  private top = 0.5;
  private columnsPerUnit = 0.5;
  private rowsPerUnit = 0.5;
  private firstReach = 0.5;
  private columns = 1;
  private rows = 1;

  constructor(capacity: number) {
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.index = new Int32Array(capacity);
    this.starts = new Int32Array(Math.ceil(capacity / POINTS_PER_CELL) + 2);
  }

  /** Replaces the contents by the points whose `amount` is above 0. */
  fill(xs: Float64Array, ys: Float64Array, amount: Int32Array): void {
    this.fitCells(xs, ys, amount);
    const { x, y, index, starts } = this;
    const cells = this.columns * this.rows;
    starts.fill(0, 0, cells + 1);
    for (let i = 0; i < amount.length; i++) {
      if (amount[i] > 0) starts[this.cellAt(xs[i], ys[i])]++;
    }
    for (let cell = 0, sum = 0; cell <= cells; cell++) starts[cell] = sum += starts[cell];
    for (let i = amount.length - 1; i >= 0; i--) {
      if (amount[i] <= 0) continue;
      const slot = --starts[this.cellAt(xs[i], ys[i])];
      x[slot] = xs[i];
      y[slot] = ys[i];
      index[slot] = i;
    }
  }

  /** The index of the nearest point within `radius`, inclusive, or NONE; the lower among equals. */
  nearest(fromX: number, fromY: number, radius: number): number {
    if (this.size === 0) return NONE;
    const { x, y, index, starts, columns } = this;
    let found = NONE;
    let leastSquared = radius * radius;
    for (let reach = Math.min(this.firstReach, radius); ;) {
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
          if (squared === leastSquared && found !== NONE && found < index[slot]) continue;
          leastSquared = squared;
          found = index[slot];
        }
      }
      const needed = found === NONE ? radius : Math.sqrt(leastSquared);
      if (needed <= reach) return found;
      reach = found === NONE ? Math.min(2 * reach, radius) : needed;
    }
  }

  private fitCells(xs: Float64Array, ys: Float64Array, amount: Int32Array): void {
    let size = 0;
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    for (let i = 0; i < amount.length; i++) {
      if (amount[i] <= 0) continue;
      size++;
      if (xs[i] < left) left = xs[i];
      if (xs[i] > right) right = xs[i];
      if (ys[i] < top) top = ys[i];
      if (ys[i] > bottom) bottom = ys[i];
    }
    // A box of some size in both directions, even around a line of points or none.
    const width = Math.max(right - left, 1);
    const height = Math.max(bottom - top, 1);
    const cells = Math.max(size / POINTS_PER_CELL, 1);
    const idealRows = Math.sqrt((cells * height) / width / CELL_HEIGHT_OVER_WIDTH);
    this.size = size;
    this.left = left;
    this.top = top;
    this.rows = Math.floor(Math.min(Math.max(idealRows, 1), cells));
    this.columns = Math.floor(cells / this.rows);
    this.columnsPerUnit = this.columns / width;
    this.rowsPerUnit = this.rows / height;
    this.firstReach = FIRST_REACH * Math.sqrt((width * height) / size);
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
