import { ratio } from "../../../core/gauges.ts";
import type { Point } from "../../../core/shapes.ts";
import { NONE } from "../ecs/column.ts";
import { CellGrid } from "../world/cells.ts";
import type { Survey } from "./survey.ts";

/** An agent's surroundings reach this many cells each way. */
const SIGHT_CELLS = 2;

/** What each cell would add to our lead: 1 if it is free, and 2 if a rival also loses it. */
export class Ground {
  private readonly grid: CellGrid;
  private readonly gains: number[];

  constructor({ state, player, config }: Survey) {
    this.grid = new CellGrid(config);
    this.gains = state.cells.map((owner) => (owner === player ? 0 : owner === NONE ? 1 : 2));
  }

  /** From 0 amid our own cells to 1 amid the rivals'. */
  richnessAround({ x, y }: Point): number {
    const { columns, rows } = this.grid;
    const centre = this.grid.indexAt(x, y);
    const [top, bottom] = sightAlong(Math.floor(centre / columns), rows);
    const [left, right] = sightAlong(centre % columns, columns);
    let gain = 0;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) gain += this.gains[row * columns + column];
    }
    return ratio(gain, 2 * (bottom - top) * (right - left));
  }

  /** For an agent that takes this step in each of so many ticks. */
  gainAlong(start: Point, step: Point, ticks: number): number {
    let gain = 0;
    for (let tick = 1, last = NONE; tick <= ticks; tick++) {
      const cell = this.grid.indexAt(start.x + step.x * tick, start.y + step.y * tick);
      if (cell !== last) gain += this.gains[cell];
      last = cell;
    }
    return gain;
  }

  /** So that no later agent goes for the same cells. */
  claimAlong(start: Point, step: Point, ticks: number): void {
    for (let tick = 1; tick <= ticks; tick++) {
      this.gains[this.grid.indexAt(start.x + step.x * tick, start.y + step.y * tick)] = 0;
    }
  }
}

function sightAlong(at: number, length: number): [first: number, end: number] {
  return [Math.max(0, at - SIGHT_CELLS), Math.min(length, at + SIGHT_CELLS + 1)];
}
