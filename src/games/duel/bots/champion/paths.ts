// Where each order takes a ship or a torpedo, sampled through the turn. Each path is worked out
// once and then met with all of the other side's, which is far cheaper than `simulate`.
import { cos, lengthOf, sin } from "../../../../core/determinism/math.ts";
import type { Point } from "../../../../core/shapes.ts";
import type { DuelConfig } from "../../config.ts";
import { ROTATIONS, type Move, type Rotation } from "../../orders.ts";
import type { DuelShip } from "../../state.ts";
import { ratesOf, type Stride, type Swing } from "../../world/rates.ts";

/** Sample 0 is the start of the turn, and this one is its end. */
export const LAST = 15;

type Body = Point & { heading: number };

export interface Path {
  x: number[];
  y: number[];
  facingX: number[];
  facingY: number[];
}

export interface Course extends Path {
  move: Move;
  rotate: Rotation;
  energyLeft: number;
}

export function coursesOf(ship: DuelShip, moves: readonly Move[], config: DuelConfig): Course[] {
  const { strides, shipSwings, regen, dt } = ratesOf(config);
  const substeps = config.time.turnSeconds / dt;
  return moves.flatMap((move) =>
    ROTATIONS.map((rotate) => {
      const cost = strides[move].cost + shipSwings[rotate].cost;
      // A ship that runs dry keeps to the same arc, at the pace that its regeneration pays for.
      const paid = (share: number): number =>
        Math.min(
          share * substeps,
          cost > 0 ? (ship.energy + regen * share * substeps) / cost : Infinity,
        );
      const { x, y, facingX, facingY } = arc(ship, strides[move], shipSwings[rotate], paid);
      const energyLeft = Math.min(
        config.ship.energy,
        ship.energy + regen * substeps - cost * paid(1),
      );
      return holdInside(
        { x, y, facingX, facingY, move, rotate, energyLeft: Math.max(0, energyLeft) },
        config.arena.radius,
      );
    }),
  );
}

export function torpedoPath(from: Body, steer: Rotation, config: DuelConfig): Path {
  const { torpedoStride, torpedoSwings, dt } = ratesOf(config);
  const stride = { ahead: torpedoStride, left: 0, cost: 0 };
  return arc(from, stride, torpedoSwings[steer], (share) => (share * config.time.turnSeconds) / dt);
}

function arc(
  from: Body,
  { ahead, left }: Stride,
  { radians }: Swing,
  substepsBy: (share: number) => number,
): Path {
  const path: Path = { x: [], y: [], facingX: [], facingY: [] };
  const [startX, startY] = [cos(from.heading), sin(from.heading)];
  for (let sample = 0; sample <= LAST; sample++) {
    const substeps = substepsBy(sample / LAST);
    const facingX = radians === 0 ? startX : cos(from.heading + radians * substeps);
    const facingY = radians === 0 ? startY : sin(from.heading + radians * substeps);
    const sumX = radians === 0 ? startX * substeps : (facingY - startY) / radians;
    const sumY = radians === 0 ? startY * substeps : (startX - facingX) / radians;
    path.x.push(from.x + ahead * sumX - left * sumY);
    path.y.push(from.y + ahead * sumY + left * sumX);
    path.facingX.push(facingX);
    path.facingY.push(facingY);
  }
  return path;
}

function holdInside(course: Course, radius: number): Course {
  for (let sample = 1; sample <= LAST; sample++) {
    const out = lengthOf(course.x[sample], course.y[sample]);
    if (out <= radius) continue;
    course.x[sample] *= radius / out;
    course.y[sample] *= radius / out;
  }
  return course;
}

export function rangeAt(sample: number, from: Path, to: Path): number {
  return lengthOf(to.x[sample] - from.x[sample], to.y[sample] - from.y[sample]);
}

/** Roughly, from every third sample, and never more than the truth. */
export function nearestRange(a: Path, b: Path, closingPerSample: number): number {
  let least = Infinity;
  for (let sample = 2; sample <= LAST; sample += 3) {
    const dx = b.x[sample] - a.x[sample];
    const dy = b.y[sample] - a.y[sample];
    least = Math.min(least, dx * dx + dy * dy);
  }
  return Math.sqrt(least) - closingPerSample;
}

/** The chord between a heading and a target when the turn ends: 0 dead ahead, and 2 astern. */
export function offTarget(from: Path, to: Path, range: number): number {
  const ahead =
    (to.x[LAST] - from.x[LAST]) * from.facingX[LAST] +
    (to.y[LAST] - from.y[LAST]) * from.facingY[LAST];
  return Math.sqrt(Math.max(0, 2 - (2 * ahead) / (range || 1)));
}
