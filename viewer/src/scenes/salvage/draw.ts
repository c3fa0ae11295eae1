import { TAU } from "../../../../src/core/determinism/math.ts";
import type { Point } from "../../../../src/core/shapes.ts";
import type {
  SalvageAsteroid,
  SalvageConfig,
  SalvageShip,
  SalvageStation,
} from "../../../../src/games/salvage/public.ts";
import { asteroidRadius } from "../../../../src/games/salvage/public.ts";
import { brief } from "../../format.ts";
import { mirrored, noise, towards } from "../../geometry.ts";
import { mixColors, NIGHT, playerColor, SHIELDS } from "../../palette.ts";
import { BUBBLE, GLOW } from "../../stage/art.ts";
import type { Area } from "../../stage/camera.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import { drawFlame, drawHull, type Hull } from "../space.ts";
import { MATERIAL_ART } from "./art.ts";
import { MATERIAL_COLORS } from "./bodies.ts";

const GRID = 0x6f8fd8;
const GRID_LINES = 8;
const STATION_ARMS = 6;
const MOST_RINGS = 4;

/** The teams differ in shape as well as in colour. */
export const HULLS: readonly Hull[] = [
  {
    outline: mirrored([
      [1.2, 0],
      [0.3, 0.45],
      [-0.7, 0.9],
      [-0.9, 0.6],
      [-0.6, 0.25],
      [-0.8, 0],
    ]),
    spine: mirrored([
      [0.7, 0],
      [0, 0.2],
      [-0.3, 0],
    ]),
  },
  {
    outline: mirrored([
      [1.15, 0],
      [0.7, 0.35],
      [0.1, 0.4],
      [0.3, 0.85],
      [-0.8, 0.8],
      [-0.55, 0.3],
      [-0.8, 0],
    ]),
    spine: mirrored([
      [0.75, 0],
      [0.2, 0.2],
      [-0.3, 0],
    ]),
  },
];

export function shipSize(painter: Painter, config: SalvageConfig): number {
  return Math.max(config.ship.radius, painter.px(Math.min(13, painter.camera.width / 50)));
}

/** The world wraps around, so its neighbours are copies. They are dimmed to show which is which. */
export function drawField(painter: Painter, { x, y, width: side }: Area): void {
  for (let line = 0; line <= GRID_LINES; line++) {
    const along = (side * line) / GRID_LINES;
    const paint = { color: GRID, alpha: line % GRID_LINES === 0 ? 0.55 : 0.09 };
    painter.ground.line(
      [
        { x: x + along, y },
        { x: x + along, y: y + side },
      ],
      paint,
    );
    painter.ground.line(
      [
        { x, y: y + along },
        { x: x + side, y: y + along },
      ],
      paint,
    );
  }
  const far = 4 * side;
  for (const beyond of [
    { x: x - far, y: y - far, width: far, height: side + 2 * far },
    { x: x + side, y: y - far, width: far, height: side + 2 * far },
    { x, y: y - far, width: side, height: far },
    { x, y: y + side, width: side, height: far },
  ]) {
    painter.marks.block(beyond, tint(NIGHT, 0.66));
  }
}

export function drawStation(
  painter: Painter,
  station: SalvageStation,
  name: string,
  turns: number,
  config: SalvageConfig,
): void {
  const { ground, light, labels } = painter;
  const [radius, color] = [config.station.radius, playerColor(station.team)];
  light.round(GLOW, station, radius * 3.6, tint(color, 0.5));
  light.round(BUBBLE, station, radius, tint(color, 0.35));
  ground.circle(station, radius, { color: mixColors(color, NIGHT, 0.85) });
  ground.circle(station, radius, { color, width: 1.5 });
  for (let arm = 0; arm < STATION_ARMS; arm++) {
    const start = (TAU * arm) / STATION_ARMS + turns * 0.05;
    ground.arc(station, radius + painter.px(5), start, 0.7, { color, alpha: 0.85, width: 3.5 });
  }
  painter.crowd.put(
    MATERIAL_ART.vinyl,
    station.x,
    station.y,
    radius,
    radius,
    tint(color),
    -turns * 0.3,
  );
  labels.put(
    `${name} · ${brief(station.vinyl)} t`,
    painter.below(station, radius + painter.px(22)),
    color,
  );
}

export function drawAsteroid(
  painter: Painter,
  asteroid: SalvageAsteroid,
  turns: number,
  config: SalvageConfig,
): void {
  const { id, x, y, mass, material } = asteroid;
  const size = 2 * Math.max(asteroidRadius(mass, config), painter.px(4));
  const spin = TAU * noise(id) + turns * (noise(id, 1) - 0.5);
  const color = MATERIAL_COLORS[material];
  painter.backdrop.round(GLOW, asteroid, size * 1.7, tint(color, 0.45));
  painter.crowd.put(MATERIAL_ART[material], x, y, size, size, tint(color), spin);
}

/** `thrust` is a share of the greatest, negative when backwards. */
export function drawShip(
  painter: Painter,
  ship: SalvageShip,
  thrust: number,
  turns: number,
  config: SalvageConfig,
): void {
  const size = shipSize(painter, config);
  if (thrust !== 0) {
    const heading = ship.heading + (thrust > 0 ? Math.PI : 0);
    const length = size * (1.8 + 2.5 * Math.abs(thrust));
    drawFlame(
      painter,
      { ...towards(ship, heading, size), heading },
      length,
      Math.floor(turns * 10) + ship.id,
    );
  }
  drawHull(
    painter,
    ship,
    ship.docked ? size * 0.7 : size,
    HULLS[ship.team],
    playerColor(ship.team),
  );
  if (ship.docked) return;
  drawShields(painter, ship, size * 1.5, config);
  painter.labels.put(
    String(ship.id),
    painter.below(ship, -size * 1.5 - painter.px(10)),
    playerColor(ship.team),
  );
  const row = (pixels: number): Point => painter.below(ship, size * 1.5 + painter.px(pixels));
  painter.gauge(row(6), 26, ship.fuel / ship.fuelCapacity, MATERIAL_COLORS.uranium);
  painter.gauge(row(11), 26, ship.cargo / ship.cargoCapacity, MATERIAL_COLORS.vinyl);
}

/** A whole ring stands for the shields that a ship starts with. More of them add rings. */
function drawShields(
  painter: Painter,
  ship: SalvageShip,
  radius: number,
  config: SalvageConfig,
): void {
  const rings = Math.min(MOST_RINGS, ship.shields / (config.ship.startShields || 1));
  for (let ring = 0; ring < rings; ring++) {
    const sweep = TAU * Math.min(1, rings - ring);
    const paint = { color: SHIELDS, alpha: 0.4, width: 1 };
    painter.ink.arc(ship, radius + painter.px(2.5 * ring), (Math.PI - sweep) / 2, sweep, paint);
  }
}
