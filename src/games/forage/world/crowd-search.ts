import { NONE, orFirst } from "../ecs/column.ts";
import { hotLoop } from "../ecs/hot-loop.ts";
import type { PerAgent } from "../ecs/per-agent.ts";
import type { Places } from "./placement.ts";
import { within, type SortedPoints } from "./sorted-points.ts";

/** Some rows of the agents, each of which looks for the nearest point. */
export interface Crowd {
  rows: Int32Array;
  places: Places;
  radii: PerAgent;
  /** The column that takes what each finds: an index, or NONE. */
  found: Int32Array;
}

type ExactSearch = (fromX: number, fromY: number, radius: number) => number;

/** Keeps rounding from losing a point at the edge of a look. The rows' height allows for it. */
const MARGIN = 1.0004;
/** Squared distances up to the first reach are told apart in so many levels. */
const LEVELS = 0x40_0000;
/** A level above this could overflow, and its point is far out of reach. */
const TOP_LEVEL = 0x4000_0000;

/**
 * The hottest code of all. It compares distances as whole levels,
 * whose least can be kept without a branch. Two on one level, one on the level of the reach itself,
 * and anything further off are left to the exact search.
 */
export const searchFor = hotLoop((points: SortedPoints) => (crowd: Crowd, exactly: ExactSearch) => {
  const { x, y, index, starts, columns, rows, columnsPerUnit, rowsPerUnit } = points;
  const { rows: seekers, radii, found } = crowd;
  const { x: seekerX, y: seekerY } = crowd.places;
  const { firstReach } = points;
  const levelsPerSquare = LEVELS / (firstReach * firstReach);
  const margin = firstReach * MARGIN;
  const left = points.left + margin;
  const span = Math.min(Math.ceil(2 * margin * columnsPerUnit) + 1, columns);
  const top = points.top + (points.overlaps ? 0 : margin);
  const depth = points.overlaps ? 1 : Math.min(2, rows);
  for (let i = 0; i < seekers.length; i++) {
    const seeker = seekers[i];
    const fromX = seekerX[seeker];
    const fromY = seekerY[seeker];
    const radius = radii.at(seeker);
    const reach = firstReach < radius ? firstReach : radius;
    const column = within((fromX - left) * columnsPerUnit, columns - span + 1);
    let cell = within((fromY - top) * rowsPerUnit, rows - depth + 1) * columns + column;
    let nearest = NONE;
    let least = (reach * reach * levelsPerSquare) | 0;
    let isTied = false;
    for (let row = 0; row < depth; row++, cell += columns) {
      for (let slot = starts[cell], end = starts[cell + span]; slot < end; slot++) {
        const dx = x[slot] - fromX;
        const dy = y[slot] - fromY;
        const level = (dx * dx + dy * dy) * levelsPerSquare;
        if (level > TOP_LEVEL) continue;
        const excess = ((level | 0) - least) | 0;
        const ifNearer = excess >> 31;
        if (excess === 0) isTied = true;
        least = (least + (excess & ifNearer)) | 0;
        nearest ^= (nearest ^ slot) & ifNearer;
      }
    }
    const isSure = !isTied && (reach === radius || nearest !== NONE);
    // NONE has every bit set.
    found[seeker] = isSure
      ? index[orFirst(nearest)] | (nearest >> 31)
      : exactly(fromX, fromY, radius);
  }
});
