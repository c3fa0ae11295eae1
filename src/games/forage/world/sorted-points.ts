import { clamp } from "../../../core/determinism/math.ts";
import { newNumbers, type NumberColumn } from "../ecs/column.ts";
import { hotLoop } from "../ecs/hot-loop.ts";
import type { Run } from "../ecs/table.ts";

/** How many searches are to come, and how far each is likely to look. */
export interface Demand {
  searches: number;
  radius: number;
}

/** A first look reaches this many mean spacings, which finds a point nine times in ten. */
const FIRST_REACH = 0.85;
/** Those who look in every tick have no point near them, so their first look reaches further. */
const CROWD_REACH = 1.5;
/** Cells are narrow, so that a look reads little beside its square. */
const CELLS_PER_POINT = 2;
/** From so many searches for each point on, it pays to have the rows overlap. */
const SEARCHES_FOR_OVERLAP = 3;
/** The cells are fitted to so many of the points. Any beyond those go in the outermost cells. */
const BOX_SAMPLES = 4096;

/**
 * Points sorted into a few cells for each, so that a search costs about the same when they are
 * scarce as when they are thick. The cells lie row by row, so that a search reads each row of its
 * square as one stretch of memory.
 */
export class SortedPoints {
  // A field that is only declared is set just once, which lets a hot loop take it for a constant.
  /** The points in the order of their cells, and the index that each had. */
  declare readonly x: Float64Array;
  declare readonly y: Float64Array;
  declare readonly index: Int32Array;
  /** Where each cell's points begin. The entry after the last cell is their number. */
  declare readonly starts: Int32Array;
  size = 0;
  left = 0;
  top = 0;
  columns = 1;
  rows = 1;
  columnsPerUnit = 0;
  rowsPerUnit = 0;
  firstReach = 0;
  /** Then each row also has the points of the two beside it, and a first look reads just one. */
  overlaps = false;
  declare readonly unsorted: Int32Array;
  declare readonly cellOf: Int32Array;

  /** If `shared`, other threads can search it too. */
  constructor(
    readonly capacity: number,
    shared: boolean,
  ) {
    // When two thirds of the points are present, there is still room for each to be in three rows.
    const slots = 2 * capacity;
    this.x = newNumbers(Float64Array, slots, shared);
    this.y = newNumbers(Float64Array, slots, shared);
    this.index = newNumbers(Int32Array, slots, shared);
    this.starts = newNumbers(Int32Array, CELLS_PER_POINT * slots + 2, shared);
    this.unsorted = newNumbers(Int32Array, capacity, shared);
    this.cellOf = newNumbers(Int32Array, capacity, shared);
  }

  /** Replaces the contents by the points of some runs: all, or those whose `present` is above 0. */
  fill(
    xs: Float64Array,
    ys: Float64Array,
    runs: readonly Run[],
    present?: NumberColumn,
    demand?: Demand,
  ): void {
    this.size = 0;
    for (const run of runs) this.size = list(run, present, this.unsorted, this.size);
    this.overlaps =
      demand !== undefined &&
      demand.searches >= SEARCHES_FOR_OVERLAP * this.size &&
      3 * this.size <= this.index.length;
    this.fitCells(xs, ys, demand);
    countByCell(this, xs, ys);
    sortByCell(this, xs, ys);
  }

  columnAt(x: number): number {
    return within((x - this.left) * this.columnsPerUnit, this.columns);
  }

  rowAt(y: number): number {
    return within((y - this.top) * this.rowsPerUnit, this.rows);
  }

  private fitCells(xs: Float64Array, ys: Float64Array, demand?: Demand): void {
    const { size, overlaps } = this;
    const { left, top, width, height } = boxAround(xs, ys, this.unsorted, size);
    const spacing = Math.sqrt((width * height) / Math.max(size, 1));
    const reach = demand
      ? clamp(demand.radius, spacing / 2, CROWD_REACH * spacing)
      : FIRST_REACH * spacing;
    // A first look reads two rows, or with overlap one, whose neighbours must then cover its reach.
    const leastRowHeight = (overlaps ? 1.001 : 2.001) * reach;
    const cells = Math.max(CELLS_PER_POINT * (overlaps ? 3 * size : size), 1);
    this.left = left;
    this.top = top;
    this.rows = Math.floor(Math.min(Math.max(height / leastRowHeight, 1), cells));
    this.columns = Math.floor(cells / this.rows);
    this.columnsPerUnit = this.columns / width;
    this.rowsPerUnit = this.rows / height;
    this.firstReach = reach;
  }
}

/** Leaves each cell's end in `starts`. Sorting then counts it down to the cell's start. */
const countByCell = hotLoop((points: SortedPoints) => (xs: Float64Array, ys: Float64Array) => {
  const { size, unsorted, cellOf, starts, overlaps } = points;
  const { left, top, columns, rows, columnsPerUnit, rowsPerUnit } = points;
  const cells = columns * rows;
  starts.fill(0, 0, cells + 1);
  for (let n = 0; n < size; n++) {
    const i = unsorted[n];
    const row = within((ys[i] - top) * rowsPerUnit, rows);
    const cell = (cellOf[n] = row * columns + within((xs[i] - left) * columnsPerUnit, columns));
    starts[cell]++;
    if (overlaps && row > 0) starts[cell - columns]++;
    if (overlaps && row + 1 < rows) starts[cell + columns]++;
  }
  for (let cell = 0, sum = 0; cell <= cells; cell++) starts[cell] = sum += starts[cell];
});

const sortByCell = hotLoop((points: SortedPoints) => (xs: Float64Array, ys: Float64Array) => {
  const { size, unsorted, cellOf, starts, x, y, index, columns, rows, overlaps } = points;
  const put = (i: number, cell: number): void => {
    const slot = --starts[cell];
    x[slot] = xs[i];
    y[slot] = ys[i];
    index[slot] = i;
  };
  for (let n = size - 1; n >= 0; n--) {
    const cell = cellOf[n];
    put(unsorted[n], cell);
    if (overlaps && cell >= columns) put(unsorted[n], cell - columns);
    if (overlaps && cell + columns < columns * rows) put(unsorted[n], cell + columns);
  }
});

/** The cell at a position along an axis of so many cells. One beyond an end is in the last. */
export function within(position: number, count: number): number {
  return position <= 0 ? 0 : position >= count ? count - 1 : position | 0;
}

/** Does not branch on presence: about half the food is gone at any time, and no CPU can guess which. */
function list(run: Run, present: NumberColumn | undefined, into: Int32Array, from: number): number {
  let size = from;
  for (let i = run.first; i < run.end; i++) {
    into[size] = i;
    size += present ? +(present[i] > 0) : 1;
  }
  return size;
}

/** It has some size in both directions, even around a line of points or none. */
function boxAround(
  xs: Float64Array,
  ys: Float64Array,
  indices: Int32Array,
  size: number,
): { left: number; top: number; width: number; height: number } {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (let n = 0, stride = Math.ceil(size / BOX_SAMPLES); n < size; n += stride) {
    const x = xs[indices[n]];
    const y = ys[indices[n]];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return { left, top, width: Math.max(right - left, 1), height: Math.max(bottom - top, 1) };
}
