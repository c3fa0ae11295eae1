import { atan2, lengthOf, signedAngle } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";

export function rangeTo(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

/** How far a body must turn to face a point: radians in [−π, π], positive to the left. */
export function bearingTo(from: Point & { heading: number }, to: Point): number {
  return signedAngle(atan2(to.y - from.y, to.x - from.x) - from.heading);
}
