import type { Point } from "../../../core/shapes.ts";
import { isWithin } from "./space.ts";

/** Up to this many bodies, looking at them all is faster than sorting them into cells. */
const FEW = 32;
/** Room for each body to be added this often, and for a few more. */
const ROOM = { each: 3, spare: 8 };
const NONE = -1;

/** Remembers where bodies were added on the wrap-around plane, and finds those near a place. */
export class Grid<Body extends Point> {
  private count = 0;
  private bodies: Body[] = [];
  /** Each entry's x and y, side by side. */
  private places = new Float64Array(0);
  /** Cells along an edge: a power of two, so that a mask wraps a row or a column. */
  private side = 1;
  /** Each cell's entries are a linked list of indices. */
  private first: number[] = [];
  private next: number[] = [];

  constructor(
    private readonly size: number,
    expected: number,
  ) {
    this.clear(expected);
  }

  clear(expected: number): void {
    this.count = 0;
    if (!this.hasRoomFor(2 * expected)) this.growFor(expected);
    if (this.side > 1) this.first.fill(NONE);
  }

  hasRoomFor(more: number): boolean {
    return this.count + more < this.bodies.length;
  }

  /** Its coordinates must be wrapped. */
  add(body: Body): void {
    const entry = this.count++;
    const { x, y } = body;
    this.bodies[entry] = body;
    this.places[2 * entry] = x;
    this.places[2 * entry + 1] = y;
    if (this.side === 1) return;
    const cell = this.cellAt(this.lineOf(x), this.lineOf(y));
    this.next[entry] = this.first[cell];
    this.first[cell] = entry;
  }

  /** The bodies that were added within `reach` of a wrapped place, in no particular order. */
  near(x: number, y: number, reach: number): Body[] {
    const { bodies, places, count, size } = this;
    if (this.side > 1) return this.nearInCells(x, y, Math.min(reach, size));
    const found: Body[] = [];
    for (let i = 0; i < count; i++) {
      if (isWithin(places[2 * i] - x, places[2 * i + 1] - y, reach, size)) found.push(bodies[i]);
    }
    return found;
  }

  private nearInCells(x: number, y: number, reach: number): Body[] {
    const { bodies, places, first, next, side, size } = this;
    const left = this.lineOf(x - reach);
    const bottom = this.lineOf(y - reach);
    const right = Math.min(left + side - 1, this.lineOf(x + reach));
    const top = Math.min(bottom + side - 1, this.lineOf(y + reach));
    const found: Body[] = [];
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        for (let i = first[this.cellAt(column, row)]; i !== NONE; i = next[i]) {
          if (isWithin(places[2 * i] - x, places[2 * i + 1] - y, reach, size))
            found.push(bodies[i]);
        }
      }
    }
    return found;
  }

  /** The column of an x, or the row of a y, before wrapping. */
  private lineOf(coordinate: number): number {
    return Math.floor((coordinate * this.side) / this.size) | 0;
  }

  private cellAt(column: number, row: number): number {
    const mask = this.side - 1;
    return (row & mask) * this.side + (column & mask);
  }

  private growFor(expected: number): void {
    const capacity = ROOM.each * expected + ROOM.spare;
    this.bodies = new Array<Body>(capacity);
    this.places = new Float64Array(2 * capacity);
    if (expected <= FEW) return;
    while (this.side * this.side < expected) this.side *= 2;
    this.first = new Array<number>(this.side * this.side);
    this.next = new Array<number>(capacity);
  }
}
