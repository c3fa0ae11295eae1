import { stormOf } from "../../../../src/games/duel/config.ts";
import { TAU, toRadians } from "../../../../src/core/determinism/math.ts";
import type { Point } from "../../../../src/core/shapes.ts";
import type {
  DuelBlast,
  DuelConfig,
  DuelShip,
  DuelTorpedo,
} from "../../../../src/games/duel/public.ts";
import { blastRadius, eyeRadius } from "../../../../src/games/duel/public.ts";
import { mirrored, noise, outlineAt, towards } from "../../geometry.ts";
import { ENERGY, FIRE, INK, MUTED, NIGHT, playerColor, SHIELDS, WHITE } from "../../palette.ts";
import { BUBBLE, GLOW } from "../../stage/art.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import { drawFlame, drawHull, type Hull } from "../space.ts";
import { SHIP_SIZE } from "./bodies.ts";

const CENTRE = { x: 0, y: 0 };
const GRID = 0x6f8fd8;
const STORM = 0xb06cff;
const GUSTS = 60;
const RINGS = 6;
const SPOKES = 12;

/** The two differ in shape as well as in colour. */
export const HULLS: readonly Hull[] = [
  {
    outline: mirrored([
      [1.25, 0],
      [0.1, 0.34],
      [-0.75, 0.95],
      [-0.95, 0.88],
      [-0.5, 0.3],
      [-0.75, 0],
    ]),
    spine: mirrored([
      [0.75, 0],
      [-0.05, 0.15],
      [-0.35, 0],
    ]),
  },
  {
    outline: mirrored([
      [1.2, 0],
      [0.05, 0.3],
      [0, 0.55],
      [0.65, 0.8],
      [-0.45, 0.92],
      [-0.85, 0.35],
      [-0.65, 0],
    ]),
    spine: mirrored([
      [0.65, 0],
      [-0.15, 0.15],
      [-0.4, 0],
    ]),
  },
];

const CHEVRON = mirrored([
  [1, 0],
  [-0.7, 0.9],
  [-0.2, 0],
]);
const TORPEDO = mirrored([
  [1.3, 0],
  [0.4, 0.42],
  [-0.7, 0.3],
  [-1.1, 0.6],
  [-0.9, 0],
]);

export function shipSize(painter: Painter): number {
  return Math.max(SHIP_SIZE, painter.px(12));
}

export function drawArena(painter: Painter, { arena: { radius } }: DuelConfig): void {
  const { ground } = painter;
  const faint = { color: GRID, alpha: 0.13, width: 1 };
  for (let ring = 1; ring < RINGS; ring++) ground.circle(CENTRE, (radius * ring) / RINGS, faint);
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const ends = [radius / RINGS, radius].map((reach) =>
      towards(CENTRE, (TAU * spoke) / SPOKES, reach),
    );
    ground.line(ends, faint);
  }
  ground.circle(CENTRE, radius + painter.px(5), { color: GRID, alpha: 0.12, width: 10 });
  ground.circle(CENTRE, radius, { color: GRID, alpha: 0.8, width: 1.5 });
}

/** The storm fills the band between its eye and the rim. A faint ring shows the eye a turn later. */
export function drawStorm(painter: Painter, turns: number, config: DuelConfig): void {
  if (stormOf(config).damagePerSecond === 0) return;
  const { ground } = painter;
  const eye = eyeRadius(turns, config);
  const band = config.arena.radius - eye;
  ground.circle(CENTRE, eye + band / 2, { color: STORM, alpha: 0.16, width: band / painter.px(1) });
  for (let gust = 0; gust < GUSTS; gust++) {
    const radius = config.arena.radius * Math.sqrt(noise(gust, 1));
    const start = TAU * noise(gust, 2) + turns * 0.3;
    if (radius > eye) ground.arc(CENTRE, radius, start, 0.25, { color: STORM, alpha: 0.4 });
  }
  ground.circle(CENTRE, eye, { color: STORM, alpha: 0.9, width: 2 });
  ground.circle(CENTRE, eyeRadius(turns + 1, config), { color: STORM, alpha: 0.3, width: 1 });
}

/** The arc fills from the ship outwards as the phaser cools down. */
export function drawPhaserArc(
  painter: Painter,
  ship: DuelShip,
  color: number,
  config: DuelConfig,
): void {
  const { ground } = painter;
  const { range, arcDegrees, cooldownSeconds } = config.phaser[ship.phaser];
  const sweep = toRadians(arcDegrees);
  const start = ship.heading - sweep / 2;
  const isReady = ship.phaserCooldown === 0;
  const charge = isReady ? 1 : 1 - ship.phaserCooldown / cooldownSeconds;
  ground.sector(ship, range * charge, start, sweep, { color, alpha: isReady ? 0.17 : 0.12 });
  ground.sector(ship, range, start, sweep, { color, alpha: 0.35, width: 1 });
  ground.arc(ship, range * charge, start, sweep, { color, alpha: isReady ? 0.95 : 0.6, width: 2 });
}

/** The nose shows where a ship faces; the chevrons and the flame, where it goes. */
export function drawShip(
  painter: Painter,
  ship: DuelShip,
  player: number,
  course: number | undefined,
  flicker: number,
): void {
  const size = shipSize(painter);
  if (course !== undefined) {
    const exhaust = { ...towards(ship, course, -size * 0.8), heading: course + Math.PI };
    drawFlame(painter, exhaust, size * 2, flicker + player);
    [0.9, 0.5].forEach((alpha, index) => {
      const at = towards(ship, course, size * 1.9 + painter.px(8 * index));
      const chevron = outlineAt({ ...at, heading: course }, painter.px(4), CHEVRON);
      painter.ink.polygon(chevron, { color: INK, alpha });
    });
  }
  drawHull(painter, ship, size, HULLS[player], playerColor(player));
}

export function drawWreck(painter: Painter, ship: DuelShip, player: number): void {
  const outline = outlineAt(ship, shipSize(painter), HULLS[player].outline);
  painter.light.round(GLOW, ship, shipSize(painter) * 2.4, tint(FIRE, 0.5));
  painter.ink.polygon(outline, { color: NIGHT, alpha: 0.85 });
  painter.ink.polygon(outline, { color: MUTED, alpha: 0.7, width: 1 });
}

/** `side` is 1 for under the ship and −1 for over it. */
export function drawTag(
  painter: Painter,
  ship: DuelShip,
  player: number,
  tag: { name: string; side: number },
  config: DuelConfig,
): void {
  const middle = painter.below(ship, tag.side * (shipSize(painter) * 1.5 + painter.px(30)));
  const row = (pixels: number): Point => painter.below(middle, painter.px(pixels));
  painter.labels.put(tag.name, row(-8), playerColor(player));
  painter.gauge(row(4), 52, ship.shields / config.ship.shields, SHIELDS);
  painter.gauge(row(10), 52, ship.energy / config.ship.energy, ENERGY);
}

export function drawTorpedo(painter: Painter, torpedo: DuelTorpedo, config: DuelConfig): void {
  const color = playerColor(torpedo.owner);
  const size = Math.max(1.2, painter.px(4.5));
  const charge = torpedo.energy / config.torpedo.energy;
  painter.light.round(GLOW, torpedo, size * (3 + 4 * charge), tint(color));
  painter.ground.circle(torpedo, config.torpedo.hitRadius, { color, alpha: 0.3, width: 1 });
  painter.ink.polygon(outlineAt(torpedo, size, TORPEDO), { color: WHITE });
}

export function drawBlast(painter: Painter, blast: DuelBlast, config: DuelConfig): void {
  const { light, ink } = painter;
  const radius = blastRadius(blast.age, config.blast);
  light.round(BUBBLE, blast, radius, tint(0xff5a36, 0.55));
  light.round(GLOW, blast, radius * 1.7, tint(0xff5a36, 0.6));
  light.round(GLOW, blast, radius * (0.75 + 0.08 * Math.sin(blast.age * 2)), tint(ENERGY, 0.75));
  for (let ember = 0; ember < 14; ember++) {
    const out = (noise(ember, 5) + blast.age / 9) % 1;
    const at = towards(blast, TAU * noise(ember, 6) + out, radius * out);
    light.round(GLOW, at, radius * 0.2, tint(ENERGY, Math.sin(out * Math.PI) * 0.8));
  }
  ink.circle(blast, radius, { color: playerColor(blast.owner), alpha: 0.8, width: 1.2 });
}
