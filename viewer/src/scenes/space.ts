// The sky and the fireworks that the games in space share. `age` runs from 0 to 1.
import { TAU } from "../../../src/core/determinism/math.ts";
import type { Point } from "../../../src/core/shapes.ts";
import { noise, outlineAt, towards, type Pose } from "../geometry.ts";
import { FIRE, mixColors, NIGHT, WHITE } from "../palette.ts";
import { BUBBLE, DOT, GLOW, STREAK } from "../stage/art.ts";
import type { Painter } from "../stage/painter.ts";
import { tint } from "../stage/tint.ts";

const PIXELS_PER_STAR = 3200;
const NEBULAE = [
  { x: 0.18, y: 0.2, reach: 0.75, color: tint(0x24408f, 0.5) },
  { x: 0.88, y: 0.85, reach: 0.7, color: tint(0x53287a, 0.42) },
];

/** `drift` is how far the nearest stars move for each pixel that the camera does. */
export function drawSky(painter: Painter, drift: number): void {
  const { camera, backdrop } = painter;
  const { width, height, centre } = camera;
  const onStage = (x: number, y: number): Point => camera.toWorld({ x: x * width, y: y * height });
  for (const { x, y, reach, color } of NEBULAE) {
    backdrop.round(GLOW, onStage(x, y), painter.px(Math.max(width, height) * reach), color);
  }
  for (let star = 0; star < (width * height) / PIXELS_PER_STAR; star++) {
    const nearness = noise(star, 2) ** 3;
    const x = noise(star, 0) - (centre.x * drift * nearness) / width;
    const y = noise(star, 1) + (centre.y * drift * nearness) / height;
    const at = onStage(x - Math.floor(x), y - Math.floor(y));
    backdrop.round(
      DOT,
      at,
      painter.px(0.6 + nearness * 0.8),
      tint(0xcfdcff, 0.22 + nearness * 0.5),
    );
  }
}

export interface Hull {
  outline: readonly number[][];
  spine: readonly number[][];
}

export function drawHull(
  painter: Painter,
  pose: Pose,
  size: number,
  hull: Hull,
  color: number,
): void {
  const outline = outlineAt(pose, size, hull.outline);
  painter.light.round(GLOW, pose, size * 2.6, tint(color, 0.45));
  painter.ink.polygon(outline, { color: mixColors(color, NIGHT, 0.5) });
  painter.ink.polygon(outline, { color, width: 1.4 });
  painter.ink.polygon(outlineAt(pose, size, hull.spine), { color: mixColors(color, WHITE, 0.7) });
}

/** A flame from a place, in a direction. `flicker` is any whole number that changes with time. */
export function drawFlame(painter: Painter, from: Pose, length: number, flicker: number): void {
  const reach = length * (0.85 + 0.3 * noise(flicker));
  const tongue = (share: number, width: number, color: number): void => {
    const { x, y } = towards(from, from.heading, reach * share * 0.3);
    painter.light.put(GLOW, x, y, 2 * reach * share, length * width, tint(color), from.heading);
  };
  tongue(1, 0.7, FIRE);
  tongue(0.8, 0.45, FIRE);
  tongue(0.55, 0.3, WHITE);
}

export function drawBeam(
  painter: Painter,
  from: Point,
  to: Point,
  color: number,
  age: number,
): void {
  const strength = 1 - age * age;
  painter.light.stretch(STREAK, from, to, painter.px(26), tint(color, strength));
  painter.light.stretch(STREAK, from, to, painter.px(2 + 3 * strength), tint(WHITE, strength));
  painter.light.round(GLOW, from, painter.px(20), tint(color, strength));
}

export function drawShieldFlash(painter: Painter, at: Point, radius: number, age: number): void {
  painter.light.round(BUBBLE, at, radius * (1 + 0.15 * age), tint(0x8fc4ff, 0.55 * (1 - age)));
}

export function drawRipple(
  painter: Painter,
  at: Point,
  radius: number,
  color: number,
  age: number,
): void {
  const paint = { color, alpha: 1 - age, width: 1 + 1.5 * (1 - age) };
  painter.ink.circle(at, radius * (0.3 + 0.7 * easeOut(age)), paint);
}

export function drawSparks(
  painter: Painter,
  at: Point,
  radius: number,
  color: number,
  age: number,
): void {
  const glow = tint(mixColors(WHITE, color, Math.min(1, 0.3 + Math.round(age * 4) / 4)), 1 - age);
  for (let spark = 0; spark < 18; spark++) {
    const angle = (TAU * (spark + noise(spark, 3))) / 18;
    const flown = radius * (0.4 + 0.8 * noise(spark, 4)) * (0.25 + 0.75 * easeOut(age));
    const tail = towards(at, angle, flown * (0.55 + 0.4 * age));
    painter.light.stretch(STREAK, tail, towards(at, angle, flown), painter.px(4), glow);
  }
  painter.light.round(GLOW, at, radius * 1.2, tint(color, (1 - age) ** 2));
}

export function drawExplosion(painter: Painter, at: Point, radius: number, age: number): void {
  painter.light.round(GLOW, at, radius * 2, tint(FIRE, 0.7 * (1 - age)));
  painter.light.round(GLOW, at, radius * 0.6, tint(WHITE, 0.8 * (1 - age) ** 2));
  drawSparks(painter, at, radius * 1.3, FIRE, age);
  drawRipple(painter, at, radius * 1.2, FIRE, age);
}

/** A figure that rises from a place and fades. */
export function drawFigure(
  painter: Painter,
  text: string,
  at: Point,
  color: number,
  age: number,
): void {
  painter.labels.stack(text, painter.below(at, -painter.px(26 + 24 * age)), color, 1 - age ** 3);
}

function easeOut(age: number): number {
  return 1 - (1 - age) ** 3;
}
