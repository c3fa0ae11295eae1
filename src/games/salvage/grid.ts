// The broad phase, which keeps the cost of a turn in step with the number of bodies.
import type { Point } from "../../core/shapes.ts";

/** Up to this many bodies, looking at them all is faster than sorting them into cells. */
const FEW = 32;
const NONE = -1;
/** Widens each search by a share of a cell, so that rounding never hides a body at its edge. */
const SLACK = 1e-6;
const UNUSED = new Int32Array(0);

/** Finds the bodies near a place on the wrap-around plane. */
export class Grid<Body extends Point> {
  private bodies: readonly Body[] = [];
  /** A power of two, so that a mask wraps a row or column. */
  private side = 1;
  private cellsPerUnit = 0;
  /** Each cell's bodies are a linked list of indices. */
  private first = UNUSED;
  private next = UNUSED;

  constructor(
    private readonly size: number,
    private readonly few = FEW,
  ) {}

  /** Notes where the bodies are now. */
  fill(bodies: readonly Body[]): void {
    this.bodies = bodies;
    if (bodies.length > this.few) this.sortIntoCells();
  }

  /**
   * At least those bodies whose centres are within `reachX` and `reachY` of (x, y), each once and
   * in no particular order.
   */
  near(x: number, y: number, reachX: number, reachY: number): readonly Body[] {
    return this.bodies.length > this.few ? this.gather(x, y, reachX, reachY) : this.bodies;
  }

  private sortIntoCells(): void {
    const { bodies } = this;
    if (this.next.length < bodies.length) this.growFor(bodies.length);
    const { first, next, side, cellsPerUnit } = this;
    first.fill(NONE);
    for (let i = 0; i < bodies.length; i++) {
      const column = Math.floor(bodies[i].x * cellsPerUnit) & (side - 1);
      const row = Math.floor(bodies[i].y * cellsPerUnit) & (side - 1);
      next[i] = first[row * side + column];
      first[row * side + column] = i;
    }
  }

  private growFor(count: number): void {
    while (this.side * this.side < count) this.side *= 2;
    this.cellsPerUnit = this.side / this.size;
    this.first = new Int32Array(this.side * this.side);
    this.next = new Int32Array(this.side * this.side);
  }

  private gather(x: number, y: number, reachX: number, reachY: number): Body[] {
    const { bodies, first, next, side, cellsPerUnit } = this;
    const left = Math.floor((x - reachX) * cellsPerUnit - SLACK);
    const bottom = Math.floor((y - reachY) * cellsPerUnit - SLACK);
    const columns = Math.min(side, Math.floor((x + reachX) * cellsPerUnit + SLACK) - left + 1);
    const rows = Math.min(side, Math.floor((y + reachY) * cellsPerUnit + SLACK) - bottom + 1);
    const found: Body[] = [];
    for (let row = 0; row < rows; row++) {
      const rowStart = (((bottom | 0) + row) & (side - 1)) * side;
      for (let column = 0; column < columns; column++) {
        const cell = rowStart + (((left | 0) + column) & (side - 1));
        for (let i = first[cell]; i !== NONE; i = next[i]) found.push(bodies[i]);
      }
    }
    return found;
  }
}
