// Where drifting bodies will be, and when they meet. Time is in turns.
import { lengthOf } from "../../../core/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";
import { capSpeed, displacement, type Velocity } from "../space.ts";

/** A ship, an asteroid, a station, or any other place, moving or not. */
export type Located = Point & Partial<Velocity>;

/** The velocity at which a body will really move: a fresh fragment's may be over the limit. */
export function driftOf({ vx = 0, vy = 0 }: Located, config: SalvageConfig): Velocity {
  const velocity = { vx, vy };
  capSpeed(velocity, config.world.maxSpeed);
  return velocity;
}

/** How fast the distance between two bodies shrinks; negative when they are parting. */
export function closingSpeed(a: Located, b: Located, config: SalvageConfig): number {
  const { x, y } = displacement(a, b, config);
  const distance = lengthOf(x, y);
  const first = driftOf(a, config);
  const second = driftOf(b, config);
  return distance > 0 ? ((first.vx - second.vx) * x + (first.vy - second.vy) * y) / distance : 0;
}
