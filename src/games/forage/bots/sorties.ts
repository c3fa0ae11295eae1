// A sortie is one turn's run in a straight line, to take the cells along it.
import { clamp, cos, sin, TAU } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import { CellGrid } from "../world/cells.ts";
import type { ForageConfig } from "../config.ts";
import { NONE } from "../ecs/column.ts";
import { distanceBetween } from "./distances.ts";

const HEADINGS = Array.from({ length: 16 }, (_, i) => ({
  x: cos((i * TAU) / 16),
  y: sin((i * TAU) / 16),
}));
/** In a long turn, a route is judged by this many points along it. */
const MOST_STEPS = 32;

interface Sortie {
  end: Point;
  /** A rival's cell counts twice, since it also stops scoring for them. */
  gain: number;
}

/** The map as one tribe expects it to be once this turn's sorties are run. */
export class Ground {
  private readonly grid: CellGrid;
  private readonly owners: number[];

  constructor(
    cells: readonly number[],
    private readonly tribe: number,
    private readonly config: ForageConfig,
  ) {
    this.grid = new CellGrid(config);
    this.owners = [...cells];
  }

  /** One for each heading. A wall may cut it short. */
  sortiesFrom(start: Point, length: number): Sortie[] {
    const { width, height } = this.config.world;
    return HEADINGS.map((heading) => {
      const end = {
        x: clamp(start.x + heading.x * length, 0, width),
        y: clamp(start.y + heading.y * length, 0, height),
      };
      const gain = this.cellsAlong(start, end, length).reduce(
        (sum, cell) => sum + this.worthOf(cell),
        0,
      );
      return { end, gain };
    });
  }

  claim(start: Point, end: Point, length: number): void {
    for (const cell of this.cellsAlong(start, end, length)) this.owners[cell] = this.tribe;
  }

  private worthOf(cell: number): number {
    const owner = this.owners[cell];
    return owner === this.tribe ? 0 : owner === NONE ? 1 : 2;
  }

  private cellsAlong(start: Point, end: Point, length: number): number[] {
    const steps = Math.min(this.config.match.ticksPerTurn, MOST_STEPS);
    const stride = length / steps / distanceBetween(start, end);
    const cells: number[] = [];
    for (let step = 1; step <= steps; step++) {
      const share = Math.min(step * stride, 1);
      const cell = this.grid.indexAt(
        start.x + (end.x - start.x) * share,
        start.y + (end.y - start.y) * share,
      );
      if (cell !== cells.at(-1)) cells.push(cell);
    }
    return cells;
  }
}
