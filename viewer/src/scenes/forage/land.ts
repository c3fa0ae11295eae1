// The meadow, the tribes' ground, the plants and the shelters.
import type { Point } from "../../../../src/core/shapes.ts";
import { CellGrid } from "../../../../src/games/forage/world/cells.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { clamp } from "../../../../src/core/determinism/math.ts";
import { mix, noise } from "../../geometry.ts";
import { FIRE, mixColors, NIGHT, playerColor } from "../../palette.ts";
import type { Between } from "../../replay/moment.ts";
import { DOT, GLOW } from "../../stage/art.ts";
import { centreOf } from "../../stage/camera.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import { BERRY, BLADES, BRANCHES, BUSH, HATS, HUT, TUFT } from "./art.ts";
import type { Colors } from "./climate.ts";
import { placeIn, type Roster } from "./roster.ts";

const THATCH = 0xe0b877;
const HUT_SIZE = 8;
const TWIGS = 0xb08d5b;
const TUFT_SPACING = 6;
const BUSH_SIZE = 6.4;
const MOST_BERRIES = 8;
const GOLDEN_ANGLE = 2.39996;

/** Below this many pixels to a unit, everything is drawn as a dot. */
export const DETAIL_PIXELS = 1.8;

export function drawMeadow(
  painter: Painter,
  { world }: ForageConfig,
  { meadow, grass }: Colors,
): void {
  const { backdrop } = painter;
  const [field, wall] = [{ x: 0, y: 0, ...world }, painter.px(2)];
  backdrop.block(
    { x: -wall, y: -wall, width: world.width + 2 * wall, height: world.height + 2 * wall },
    tint(grass, 0.7),
  );
  backdrop.block(field, tint(meadow));
  const { x: middleX, y: middleY } = centreOf(field);
  backdrop.put(GLOW, middleX, middleY, world.width * 1.5, world.height * 1.5, tint(grass, 0.3));
  if (painter.camera.pixelsPerUnit < 2 * DETAIL_PIXELS) return;
  forVisibleCells(painter, world, TUFT_SPACING, (column, row) => {
    const x = (column + noise(column, row)) * TUFT_SPACING;
    const y = (row + noise(row, column + 99)) * TUFT_SPACING;
    const isInside = x > 1 && y > 1 && x < world.width - 1 && y < world.height - 1;
    if (isInside && noise(column + 7, row) < 0.6)
      backdrop.put(TUFT, x, y, 1.4, 1.4, tint(grass, 0.4));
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

/** A plant withers as it is eaten, and swells as it grows back. */
export function drawPlants(
  painter: Painter,
  { from, to, share }: Between<ForageScene>,
  roster: Roster,
  { leaves }: Colors,
): void {
  const { crowd } = painter;
  const { x, y, amount, blueprint } = from.resources;
  const isDetailed = painter.camera.pixelsPerUnit >= DETAIL_PIXELS;
  const size = BUSH_SIZE * roster.plantScale;
  const dot = Math.max(size * 0.7, painter.px(2.5));
  const most = roster.kinds.map(
    (_, index) => roster.blueprintAt(index).harvestable?.maxAmount ?? 0,
  );
  for (let row = 0; row < x.length; row++) {
    const fullness = Math.min(
      1,
      mix(amount[row], to.resources.amount[row], share) / most[blueprint[row]] || 0,
    );
    const { isGrass, foodColor } = roster.kinds[blueprint[row]];
    const color = fullness > 0 ? tint(leaves) : tint(TWIGS, 0.6);
    if (!isDetailed) crowd.put(DOT, x[row], y[row], dot, dot, color);
    else if (isGrass) {
      const height = size * (0.25 + 0.65 * Math.sqrt(fullness));
      crowd.put(
        BLADES,
        x[row],
        y[row] - height * 0.3,
        size * (row % 2 ? 0.8 : -0.8),
        height,
        color,
      );
    } else {
      const berries = fullness * Math.min(MOST_BERRIES, most[blueprint[row]]);
      drawBush(painter, { x: x[row], y: y[row], row, size, fullness, berries }, leaves, foodColor);
    }
  }
}

type Bush = Point & Record<"row" | "size" | "fullness" | "berries", number>;

/** Its berries shrink away and swell back one by one. */
function drawBush(
  { crowd }: Painter,
  { x, y, row, size, fullness, berries }: Bush,
  leaves: number,
  fruit: number,
): void {
  const spread = size * (0.72 + 0.28 * fullness);
  const [side, crown] = [row % 2 ? 1 : -1, size * (0.55 + 0.55 * Math.sqrt(fullness))];
  crowd.put(GLOW, x, y + spread * 0.35, spread * 1.9, spread, tint(0, 0.9));
  crowd.put(BRANCHES, x, y, side * size, size, tint(TWIGS));
  if (fullness > 0) crowd.put(BUSH, x, y, side * crown, crown, tint(leaves));
  for (let berry = 0; berry < berries; berry++) {
    const [angle, out] = [row + berry * GOLDEN_ANGLE, spread * 0.125 * Math.sqrt(berry + 0.6)];
    const swell = Math.min(1, berries - berry) * size * 0.18;
    crowd.put(
      BERRY,
      x + Math.cos(angle) * out,
      y + Math.sin(angle) * out * 0.85,
      swell,
      swell,
      tint(fruit),
    );
  }
}

/** A shelter is a hut, with warm ground as far as it shelters. */
export function drawSites(painter: Painter, { sites }: ForageScene, roster: Roster): void {
  sites?.id.forEach((_, row) => {
    const at = placeIn(sites, row);
    const { shelter } = roster.blueprintAt(sites.blueprint[row]);
    if (!shelter) {
      painter.crowd.round(DOT, at, Math.max(1.5, painter.px(2)), tint(THATCH));
      return;
    }
    if (!painter.sees(at, shelter.radius + HUT_SIZE)) return;
    painter.backdrop.round(DOT, at, shelter.radius / 0.95, tint(FIRE, 0.14));
    painter.backdrop.round(GLOW, at, shelter.radius * 1.5, tint(FIRE, 0.6));
    painter.crowd.round(
      HUT,
      painter.below(at, -HUT_SIZE * 0.3),
      Math.max(HUT_SIZE / 2, painter.px(4)),
      tint(THATCH),
    );
  });
}
