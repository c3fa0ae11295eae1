// The meadow, the tribes' ground and the bushes.
import { CellGrid } from "../../../../src/games/forage/world/cells.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { clamp } from "../../../../src/core/determinism/math.ts";
import { mix, noise } from "../../geometry.ts";
import { mixColors, NIGHT, playerColor } from "../../palette.ts";
import type { Between } from "../../replay/moment.ts";
import { DOT, GLOW } from "../../stage/art.ts";
import { centreOf } from "../../stage/camera.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import { BERRY, BRANCHES, BUSH, HATS, TUFT } from "./art.ts";
import { BERRY_COLOR, type Roster } from "./bodies.ts";

const MEADOW = 0x112a24;
const GRASS = 0x3f7d5c;
const LEAVES = 0x3fae6e;
const TWIGS = 0xb08d5b;
const TUFT_SPACING = 6;
const BUSH_SIZE = 6.4;
const MOST_BERRIES = 8;
const GOLDEN_ANGLE = 2.39996;

/** Below this many pixels to a unit, everything is drawn as a dot. */
export const DETAIL_PIXELS = 1.8;

export function drawMeadow(painter: Painter, { world }: ForageConfig): void {
  const { backdrop } = painter;
  const [field, wall] = [{ x: 0, y: 0, ...world }, painter.px(2)];
  backdrop.block(
    { x: -wall, y: -wall, width: world.width + 2 * wall, height: world.height + 2 * wall },
    tint(GRASS, 0.7),
  );
  backdrop.block(field, tint(MEADOW));
  const { x: middleX, y: middleY } = centreOf(field);
  backdrop.put(GLOW, middleX, middleY, world.width * 1.5, world.height * 1.5, tint(GRASS, 0.3));
  if (painter.camera.pixelsPerUnit < 2 * DETAIL_PIXELS) return;
  forVisibleCells(painter, world, TUFT_SPACING, (column, row) => {
    const x = (column + noise(column, row)) * TUFT_SPACING;
    const y = (row + noise(row, column + 99)) * TUFT_SPACING;
    const isInside = x > 1 && y > 1 && x < world.width - 1 && y < world.height - 1;
    if (isInside && noise(column + 7, row) < 0.6)
      backdrop.put(TUFT, x, y, 1.4, 1.4, tint(GRASS, 0.4));
  });
}

/** Each tribe's cells, with a line wherever they end. */
export function drawGround(painter: Painter, { cells }: ForageScene, config: ForageConfig): void {
  if (cells === "") return;
  const {
    world,
    match: { cellSize },
  } = config;
  const { columns } = new CellGrid(config);
  const edge = painter.px(1.5);
  const hasEdges = cellSize > 4 * edge;
  const ownerAt = (column: number, row: number): string | undefined =>
    column < 0 || column >= columns ? undefined : cells[row * columns + column];
  forVisibleCells(painter, world, cellSize, (column, row) => {
    const owner = ownerAt(column, row);
    if (owner === ".") return;
    const [x, y, color] = [column * cellSize, row * cellSize, playerColor(Number(owner))];
    const [width, height] = [
      Math.min(cellSize, world.width - x),
      Math.min(cellSize, world.height - y),
    ];
    const line = (area: object): void =>
      painter.backdrop.block({ x, y, width, height, ...area }, tint(color, 0.8));
    painter.backdrop.block({ x, y, width, height }, tint(mixColors(NIGHT, color, 0.4), 0.9));
    if (!hasEdges) return;
    // The tribe's hat marks each cell, so that colour is not all that tells whose it is.
    const mark = Math.min(width, height) * 0.22;
    painter.backdrop.put(
      HATS[Number(owner) % HATS.length],
      x + width / 2,
      y + height / 2,
      mark,
      mark,
      tint(color, 0.3),
    );
    if (ownerAt(column - 1, row) !== owner) line({ width: edge });
    if (ownerAt(column + 1, row) !== owner) line({ x: x + width - edge, width: edge });
    if (ownerAt(column, row - 1) !== owner) line({ height: edge });
    if (ownerAt(column, row + 1) !== owner) line({ y: y + height - edge, height: edge });
  });
}

function forVisibleCells(
  painter: Painter,
  world: ForageConfig["world"],
  side: number,
  visit: (column: number, row: number) => void,
): void {
  const { x, y, width, height } = painter.visible();
  const [left, right] = [clamp(x, 0, world.width), clamp(x + width, 0, world.width)];
  const [top, bottom] = [clamp(y, 0, world.height), clamp(y + height, 0, world.height)];
  for (let row = Math.floor(top / side); row < bottom / side; row++) {
    for (let column = Math.floor(left / side); column < right / side; column++) visit(column, row);
  }
}

/** A bush withers as it is eaten, and its berries shrink away and swell back one by one. */
export function drawBushes(
  painter: Painter,
  { from, to, share }: Between<ForageScene>,
  roster: Roster,
): void {
  const { crowd } = painter;
  const { x, y, amount, blueprint } = from.resources;
  const isDetailed = painter.camera.pixelsPerUnit >= DETAIL_PIXELS;
  const dot = Math.max(BUSH_SIZE * 0.7, painter.px(2.5));
  for (let row = 0; row < x.length; row++) {
    const { maxAmount } = roster.kinds[blueprint[row]];
    const fullness = mix(amount[row], to.resources.amount[row], share) / maxAmount || 0;
    if (!isDetailed) {
      crowd.put(DOT, x[row], y[row], dot, dot, fullness > 0 ? tint(LEAVES) : tint(TWIGS, 0.6));
      continue;
    }
    const size = BUSH_SIZE * (0.72 + 0.28 * fullness);
    crowd.put(GLOW, x[row], y[row] + size * 0.35, size * 1.9, size, tint(0, 0.9));
    const [side, crown] = [row % 2 ? 1 : -1, BUSH_SIZE * (0.55 + 0.55 * Math.sqrt(fullness))];
    crowd.put(BRANCHES, x[row], y[row], side * BUSH_SIZE, BUSH_SIZE, tint(TWIGS));
    if (fullness > 0) crowd.put(BUSH, x[row], y[row], side * crown, crown, tint(LEAVES));
    const berries = fullness * Math.min(MOST_BERRIES, maxAmount);
    for (let berry = 0; berry < berries; berry++) {
      const [angle, out] = [row + berry * GOLDEN_ANGLE, size * 0.125 * Math.sqrt(berry + 0.6)];
      const swell = Math.min(1, berries - berry) * 1.15;
      crowd.put(
        BERRY,
        x[row] + Math.cos(angle) * out,
        y[row] + Math.sin(angle) * out * 0.85,
        swell,
        swell,
        tint(BERRY_COLOR),
      );
    }
  }
}
