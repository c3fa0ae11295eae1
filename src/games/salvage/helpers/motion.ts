// Where drifting bodies will be, and when they meet. Time is in turns.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageAsteroid, SalvageShip, SalvageStation } from "../state.ts";
import { asteroidRadius } from "../world/bodies.ts";
import { allowedShare, displacement, wrap, type Moving, type Velocity } from "../world/space.ts";

/** A ship, an asteroid, a station, or a bare place, moving or not. */
export type Located = (SalvageShip | SalvageAsteroid | SalvageStation | Point) & Partial<Velocity>;

/** A search ends when two bodies have passed each other by a hundred times the world's side. */
const MOST_STRETCHES = 400;

/** A bare place has none. */
export function radiusOf(body: Located, config: SalvageConfig): number {
  if ("mass" in body) return asteroidRadius(body.mass, config);
  if ("heading" in body) return config.ship.radius;
  return "vinyl" in body ? config.station.radius : 0;
}

/** How a body will really move: a fresh fragment's velocity may still be over the limit. */
export function driftOf({ x, y, vx = 0, vy = 0 }: Located, config: SalvageConfig): Moving {
  const share = allowedShare(vx, vy, config.world.maxSpeed);
  return { x, y, vx: vx * share, vy: vy * share };
}

/** Where a body will be if nothing disturbs it. */
export function positionAfter(body: Located, turns: number, config: SalvageConfig): Point {
  const { x, y, vx, vy } = driftOf(body, config);
  const { size } = config.world;
  return { x: wrap(x + vx * turns, size), y: wrap(y + vy * turns, size) };
}

/** How fast the distance between two bodies shrinks; negative when they are parting. */
export function closingSpeed(a: Located, b: Located, config: SalvageConfig): number {
  const { x, y } = displacement(a, b, config);
  const distance = lengthOf(x, y);
  const first = driftOf(a, config);
  const second = driftOf(b, config);
  return distance > 0 ? ((first.vx - second.vx) * x + (first.vy - second.vy) * y) / distance : 0;
}

/**
 * Turns until two drifting bodies touch, across the edges too, or Infinity if they do not within
 * `withinTurns`. As in the rules, only the ends of sub-steps count, so a graze can be a miss.
 */
export function timeToImpact(
  a: Located,
  b: Located,
  config: SalvageConfig,
  withinTurns = config.world.maxTurns,
): number {
  const reach = radiusOf(a, config) + radiusOf(b, config);
  return timeToTouch(driftOf(a, config), driftOf(b, config), reach, withinTurns, config);
}

export function timeToTouch(
  a: Moving,
  b: Moving,
  reach: number,
  withinTurns: number,
  { world: { size, subSteps } }: SalvageConfig,
): number {
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  const speed = lengthOf(vx, vy);
  if (speed === 0) {
    const touching = lengthOf(wrap(b.x - a.x, size), wrap(b.y - a.y, size)) <= reach;
    return touching && withinTurns * subSteps >= 1 ? 1 / subSteps : Infinity;
  }
  // Over a quarter of the world's side, one way round the world stays the one that matters.
  const stretch = Math.min(withinTurns, size / 4 / speed);
  for (let i = 0; i < MOST_STRETCHES && i * stretch < withinTurns; i++) {
    const middle = (i + 0.5) * stretch;
    const x = wrap(b.x - a.x + vx * middle, size);
    const y = wrap(b.y - a.y + vy * middle, size);
    const miss = (x * vy - y * vx) / speed;
    if (Math.abs(miss) > reach) continue;
    const closest = middle - (x * vx + y * vy) / (speed * speed);
    const halfPassage = Math.sqrt(reach * reach - miss * miss) / speed;
    const touch = Math.max(1, Math.ceil((closest - halfPassage) * subSteps)) / subSteps;
    if (touch <= Math.min(closest + halfPassage, withinTurns, middle + stretch)) return touch;
  }
  return Infinity;
}
