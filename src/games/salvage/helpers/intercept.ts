// The quickest way to a moving target. A ship needs one turn to point and another to thrust.
import { atan2, cos, lengthOf, signedAngle, sin } from "../../../core/determinism/math.ts";
import type { SalvageConfig } from "../config.ts";
import type { Command } from "../orders.ts";
import type { SalvageShip } from "../state.ts";
import { launchJump } from "../world/bodies.ts";
import { distanceBetween, wrap, type Moving, type Velocity } from "../world/space.ts";
import { driftOf, radiusOf, timeToTouch, type Located } from "./motion.ts";

export interface Course {
  /** For this turn: a turn, a thrust, or nothing when the ship is on its way. */
  order: Command;
  /** About how many turns from now the two will meet. */
  turns: number;
  /** The velocity at which the ship is to make the journey. */
  velocity: Velocity;
}

/** Steering may be off by this share of the distance at which the two touch. */
const AIM_TOLERANCE = 0.5;
/** Or by this angle, in radians, which a later turn will mend. */
const HEADING_TOLERANCE = 0.02;
/** The gentlest launch, as a share of the speed limit. It needs some thrust, however little. */
export const CREEP = 0.001;

/**
 * The next order on the quickest course to a target, across the edges if that is sooner. Ask again
 * in every turn. It never wastes fuel on the governor, and it does not look for obstacles.
 */
export function interceptCourse(ship: SalvageShip, target: Located, config: SalvageConfig): Course {
  const quarry = driftOf(target, config);
  const reach = config.ship.radius + radiusOf(target, config);
  const drift = driftOf(ship, config);
  if (ship.docked && "vinyl" in target && distanceBetween(ship, target, config) < reach) {
    return { order: {}, turns: 0, velocity: drift };
  }

  const now = rendezvous(ship, quarry, 0, config);
  const coasting = ship.docked ? Infinity : timeToTouch(drift, quarry, reach, now.turns, config);
  if (coasting < Infinity) return { order: {}, turns: coasting, velocity: drift };

  const { along, across } = relativeToHeading(ship, now);
  const lever = now.turns + (ship.docked ? launchJump(config) / lengthOf(now.vx, now.vy) : 0);
  const tolerance = Math.max((AIM_TOLERANCE * reach) / lever, HEADING_TOLERANCE * Math.abs(along));
  if (Math.abs(across) <= tolerance) return courseOf({ thrust: along }, now);

  const later = rendezvous(ship, quarry, 1, config);
  return courseOf({ turn: turnToReach(ship, later) }, later);
}

function courseOf(order: Command, { turns, vx, vy }: Rendezvous): Course {
  return { order, turns, velocity: { vx, vy } };
}

/** The change from the ship's velocity to another, along its heading and across it. */
export function relativeToHeading(
  ship: SalvageShip,
  to: Velocity,
): { along: number; across: number } {
  const x = to.vx - ship.vx;
  const y = to.vy - ship.vy;
  const aheadX = cos(ship.heading);
  const aheadY = sin(ship.heading);
  return { along: x * aheadX + y * aheadY, across: y * aheadX - x * aheadY };
}

/** The smaller turn after which one thrust, forwards or backwards, gives this velocity. */
export function turnToReach(ship: SalvageShip, to: Velocity): number {
  const forwards = signedAngle(atan2(to.vy - ship.vy, to.vx - ship.vx) - ship.heading);
  const backs = !ship.docked && Math.abs(forwards) > Math.PI / 2;
  return backs ? signedAngle(forwards + Math.PI) : forwards;
}

interface Rendezvous extends Velocity {
  turns: number;
}

/** The soonest meeting for a ship that drifts for `delayTurns` and then thrusts for one turn. */
export function rendezvous(
  ship: SalvageShip,
  quarry: Moving,
  delayTurns: number,
  config: SalvageConfig,
): Rendezvous {
  const { size, maxSpeed, subSteps } = config.world;
  // Thrust spread over a turn ends where one sudden push at this moment would.
  const pushAt = delayTurns + (subSteps - 1) / (2 * subSteps);
  const jump = ship.docked ? launchJump(config) : 0;
  const nearX = wrap(quarry.x - ship.x + (quarry.vx - ship.vx) * pushAt, size);
  const nearY = wrap(quarry.y - ship.y + (quarry.vy - ship.vy) * pushAt, size);

  let soonest = Infinity;
  let x = nearX;
  let y = nearY;
  for (let lapX = -1; lapX <= 1; lapX++) {
    for (let lapY = -1; lapY <= 1; lapY++) {
      const time = chaseTime(nearX + lapX * size, nearY + lapY * size, quarry, jump, maxSpeed);
      if (time >= soonest) continue;
      soonest = time;
      x = nearX + lapX * size;
      y = nearY + lapY * size;
    }
  }

  // Bodies touch only at the end of a sub-step, so the meeting is put on one.
  const turns = Math.max(delayTurns + 1, Math.ceil((pushAt + soonest) * subSteps) / subSteps);
  const flight = turns - pushAt;
  const wayX = x + quarry.vx * flight;
  const wayY = y + quarry.vy * flight;
  const way = lengthOf(wayX, wayY);
  const speed = Math.max(CREEP * maxSpeed, (way - jump) / flight);
  if (way === 0) return { turns, vx: speed, vy: 0 };
  return { turns, vx: (speed * wayX) / way, vy: (speed * wayY) / way };
}

/** The first t at which |(x, y) + t·velocity| = headStart + t·speed, or Infinity. */
export function chaseTime(
  x: number,
  y: number,
  { vx, vy }: Velocity,
  headStart: number,
  speed: number,
): number {
  const gap = x * x + y * y - headStart * headStart;
  if (gap <= 0) return 0;
  const gain = headStart * speed - x * vx - y * vy;
  const advantage = Math.max(0, speed * speed - vx * vx - vy * vy);
  const divisor = gain + Math.sqrt(gain * gain + advantage * gap);
  return divisor > 0 ? gap / divisor : Infinity;
}
