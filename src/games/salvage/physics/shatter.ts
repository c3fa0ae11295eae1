import { atan2, cos, lengthOf, sin, TAU } from "../../../core/determinism/math.ts";
import { leavesPieces, PIECES } from "../world/bodies.ts";
import type { Asteroid } from "../world/entities.ts";
import { addAsteroid, destroy, type Salvage } from "../world/live.ts";
import type { Velocity } from "../world/space.ts";

/** A base velocity no faster than this gives the fragments no direction. */
const STILL = 0.01;

/** Fragments fly apart at `spread` around `base`, and meet the speed limit when they next move. */
export function shatter(world: Salvage, asteroid: Asteroid, base: Velocity, spread: number): void {
  const { id, material, mass, x, y } = asteroid;
  destroy(world, asteroid);
  const fragments: number[] = [];
  if (leavesPieces(mass, world.config)) {
    const lead = lengthOf(base.vx, base.vy) > STILL ? base : asteroid;
    const firstAngle = atan2(lead.vy, lead.vx);
    for (let piece = 0; piece < PIECES; piece++) {
      const angle = firstAngle + (TAU * piece) / PIECES;
      const vx = base.vx + spread * cos(angle);
      const vy = base.vy + spread * sin(angle);
      fragments.push(addAsteroid(world, material, mass / PIECES, { x, y, vx, vy }));
    }
  }
  const { events, substep } = world;
  events?.push({ type: "shatter", substep, x, y, asteroid: id, material, tons: mass, fragments });
}
