// The wrap-around plane and its speed limit.
import { atan2, lengthOf, signedAngle } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";

/** How far a squared speed can be over the limit through rounding alone. */
const ROUNDING = 1 + 2e-15;

export interface Velocity {
  vx: number;
  vy: number;
}

export interface Moving extends Point, Velocity {}

/** The same coordinate in [−size/2, size/2). */
export function wrap(coordinate: number, size: number): number {
  const half = size * 0.5;
  if (coordinate >= -half && coordinate < half) return coordinate;
  const wrapped = coordinate - size * Math.floor((coordinate + half) / size);
  // Rounding can leave it a hair outside, and both edges are the same place.
  return wrapped >= -half && wrapped < half ? wrapped : -half;
}

/** The shortest way from one point to another, which may cross an edge. */
export function displacement(from: Point, to: Point, { world }: SalvageConfig): Point {
  return { x: wrap(to.x - from.x, world.size), y: wrap(to.y - from.y, world.size) };
}

/** The length of the shortest way between two points. */
export function distanceBetween(from: Point, to: Point, { world }: SalvageConfig): number {
  return lengthOf(wrap(to.x - from.x, world.size), wrap(to.y - from.y, world.size));
}

/**
 * Whether two wrapped places, (dx, dy) apart, are within reach of each other. It takes the shorter
 * way round without a branch, which the processor could not predict.
 */
export function isWithin(dx: number, dy: number, reach: number, size: number): boolean {
  const half = size * 0.5;
  const across = half - Math.abs(half - Math.abs(dx));
  const up = half - Math.abs(half - Math.abs(dy));
  return across * across + up * up <= reach * reach;
}

/** The `turn` order, in radians, that points a ship at a place. */
export function bearingTo(
  ship: Point & { heading: number },
  to: Point,
  config: SalvageConfig,
): number {
  const { x, y } = displacement(ship, to, config);
  return signedAngle(atan2(y, x) - ship.heading);
}

export function place(body: Point, x: number, y: number, { world }: SalvageConfig): void {
  body.x = wrap(x, world.size);
  body.y = wrap(y, world.size);
}

/** Gives a body a velocity, or as much of it as the speed limit allows. */
export function setVelocity(body: Velocity, vx: number, vy: number, config: SalvageConfig): void {
  const share = allowedShare(vx, vy, config.world.maxSpeed);
  body.vx = vx * share;
  body.vy = vy * share;
}

/** The share of a velocity that the speed limit allows. One that it has cut before passes whole. */
export function allowedShare(vx: number, vy: number, maxSpeed: number): number {
  const squared = vx * vx + vy * vy;
  return squared <= maxSpeed * maxSpeed * ROUNDING ? 1 : maxSpeed / Math.sqrt(squared);
}

/** The velocity of two masses that have become one, before the speed limit. */
export function merged(a: Velocity, massA: number, b: Velocity, massB: number): Velocity {
  const mass = massA + massB;
  return { vx: (massA * a.vx + massB * b.vx) / mass, vy: (massA * a.vy + massB * b.vy) / mass };
}
