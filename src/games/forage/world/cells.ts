import type { Point } from "../../../core/shapes.ts";
import type { ForageConfig } from "../config.ts";

/** The squares of territory, row by row. The walls may cut the last column and row short. */
export class CellGrid {
  readonly columns: number;
  readonly rows: number;
  readonly count: number;
  private readonly side: number;

  constructor(private readonly config: Pick<ForageConfig, "world" | "match">) {
    this.side = config.match.cellSize;
    this.columns = Math.ceil(config.world.width / this.side);
    this.rows = Math.ceil(config.world.height / this.side);
    this.count = this.columns * this.rows;
  }

  /** The index into `state.cells` of the cell that holds a point of the world. */
  indexAt(x: number, y: number): number {
    const column = Math.min(Math.floor(x / this.side), this.columns - 1);
    const row = Math.min(Math.floor(y / this.side), this.rows - 1);
    return row * this.columns + column;
  }

  centreOf(index: number): Point {
    const { width, height } = this.config.world;
    const left = (index % this.columns) * this.side;
    const top = Math.floor(index / this.columns) * this.side;
    return {
      x: (left + Math.min(left + this.side, width)) / 2,
      y: (top + Math.min(top + this.side, height)) / 2,
    };
  }
}
