// Where each order would take a ship, worked out once per config, so that a bot can weigh all 45
// for less than one `simulate` would cost.
import { oncePer } from "../../../core/data.ts";
import { cos, sin } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { DuelConfig } from "../config.ts";
import { MOVES, ROTATIONS, type Move, type Rotation } from "../orders.ts";
import { ratesOf, type Stride, type Swing } from "../world/rates.ts";

const WAYPOINTS = 5;

/** Seen from a body that starts at the origin facing +x. */
export interface Waypoint extends Point {
  /** How much of the turn has passed, up to 1. */
  share: number;
  facingX: number;
  facingY: number;
}

export interface ShipCourse {
  move: Move;
  rotate: Rotation;
  energyCost: number;
  waypoints: Waypoint[];
}

export const shipCourses = oncePer((config: DuelConfig): ShipCourse[] => {
  const { strides, shipSwings } = ratesOf(config);
  const substeps = config.time.turnSeconds / config.time.substepSeconds;
  return MOVES.flatMap((move) =>
    ROTATIONS.map((rotate) => ({
      move,
      rotate,
      energyCost: (strides[move].cost + shipSwings[rotate].cost) * substeps,
      waypoints: arc(strides[move], shipSwings[rotate], substeps),
    })),
  );
});

export const torpedoCourses = oncePer((config: DuelConfig) => {
  const { torpedoStride, torpedoSwings } = ratesOf(config);
  const substeps = config.time.turnSeconds / config.time.substepSeconds;
  return ROTATIONS.map((steer) => ({
    steer,
    waypoints: arc({ ahead: torpedoStride, left: 0, cost: 0 }, torpedoSwings[steer], substeps),
  }));
});

function arc({ ahead, left }: Stride, swing: Swing, substeps: number): Waypoint[] {
  return Array.from({ length: WAYPOINTS }, (_, i) => {
    const share = (i + 1) / WAYPOINTS;
    const turned = swing.radians * substeps * share;
    const along = turned === 0 ? substeps * share : sin(turned) / swing.radians;
    const across = turned === 0 ? 0 : (1 - cos(turned)) / swing.radians;
    const [x, y] = [ahead * along - left * across, ahead * across + left * along];
    return { share, x, y, facingX: cos(turned), facingY: sin(turned) };
  });
}
