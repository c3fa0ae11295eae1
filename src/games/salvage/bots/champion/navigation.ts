// The quickest way to touch a moving body, or to come to rest at a place.
import { lengthOf } from "../../../../core/determinism/math.ts";
import type { Point } from "../../../../core/shapes.ts";
import type { SalvageConfig } from "../../config.ts";
import { chaseTime, relativeToHeading, turnToReach } from "../../helpers/intercept.ts";
import { driftOf, radiusOf, timeToTouch, type Located } from "../../helpers/motion.ts";
import type { Command } from "../../orders.ts";
import type { SalvageShip } from "../../state.ts";
import { launchJump } from "../../world/bodies.ts";
import { displacement, wrap, type Moving, type Velocity } from "../../world/space.ts";

/** A course counts on this share of the distance at which two bodies touch. The rest is for error. */
const SURE_REACH = 0.65;
/** A ship may come to rest this many of its radii from its post. */
const POST_TOLERANCE = 2;

/** A moving body, and the distance at which a ship has arrived at it. */
export interface Mark extends Moving {
  reach: number;
}

export interface Leg {
  order: Command;
  turns: number;
  /** The change of velocity that it has yet to pay for. */
  push: number;
}

export function markOf(body: Located, config: SalvageConfig): Mark {
  const { x, y, vx, vy } = driftOf(body, config);
  return { x, y, vx, vy, reach: config.ship.radius + radiusOf(body, config) };
}

export function markAfter({ x, y, vx, vy, reach }: Mark, turns: number): Mark {
  return { x: x + vx * turns, y: y + vy * turns, vx, vy, reach };
}

/** Whether a ship that does not steer will touch a mark within so many turns. */
export function isDriftingInto(
  ship: SalvageShip,
  mark: Mark,
  turns: number,
  config: SalvageConfig,
): boolean {
  return !ship.docked && timeToTouch(ship, mark, mark.reach, turns, config) < Infinity;
}

/** Coasts, thrusts or turns, whichever arrives first. */
export function legTo(ship: SalvageShip, mark: Mark, config: SalvageConfig): Leg {
  const now = meeting(ship, mark, 0, config);
  const patience = now.turns + 1;
  const coasting = ship.docked ? Infinity : timeToTouch(ship, mark, mark.reach, patience, config);
  if (coasting <= now.turns + 0.5) return { order: {}, turns: coasting, push: 0 };

  const { along, across } = relativeToHeading(ship, now);
  const lever = now.turns + (ship.docked ? launchJump(config) / config.world.maxSpeed : 0);
  if (Math.abs(across) * lever <= Math.max(SURE_REACH * mark.reach, lever * lever * 0.02)) {
    return { order: { thrust: along }, turns: now.turns, push: pushTo(ship, now) };
  }
  const later = meeting(ship, mark, 1, config);
  if (coasting <= later.turns) return { order: {}, turns: coasting, push: 0 };
  return {
    order: { turn: turnToReach(ship, later) },
    turns: later.turns,
    push: pushTo(ship, later),
  };
}

/** The soonest meeting at top speed, for a ship that drifts for `delayTurns` and then thrusts. */
export function meeting(
  ship: Moving & { docked?: boolean },
  mark: Mark,
  delayTurns: number,
  config: SalvageConfig,
): Velocity & { turns: number } {
  const { size, maxSpeed, subSteps } = config.world;
  // Thrust spread over a turn ends where one sudden push at this moment would.
  const pushAt = delayTurns + (subSteps - 1) / (2 * subSteps);
  const headStart = SURE_REACH * mark.reach + (ship.docked ? launchJump(config) : 0);
  const nearX = wrap(mark.x - ship.x + (mark.vx - ship.vx) * pushAt, size);
  const nearY = wrap(mark.y - ship.y + (mark.vy - ship.vy) * pushAt, size);

  // A body that is running away may be met sooner the other way round the world.
  let [flight, x, y] = [size / maxSpeed + size, nearX, nearY];
  for (let lap = 0; lap < 4; lap++) {
    const farX = nearX - (lap & 1) * Math.sign(mark.vx) * size;
    const farY = nearY - (lap >> 1) * Math.sign(mark.vy) * size;
    const time = chaseTime(farX, farY, mark, headStart, maxSpeed);
    if (time >= flight) continue;
    flight = time;
    x = farX;
    y = farY;
  }
  flight = Math.max(flight, delayTurns + 1 - pushAt);
  const wayX = x + mark.vx * flight;
  const wayY = y + mark.vy * flight;
  const way = lengthOf(wayX, wayY) || 1;
  const scale = Math.min(maxSpeed / way, 1 / flight);
  return { turns: pushAt + flight, vx: wayX * scale, vy: wayY * scale };
}

/** Flies to a post and stops there. It has no hurry, so it spends little fuel. */
export function legToRest(ship: SalvageShip, post: Point, config: SalvageConfig): Leg {
  const { maxSpeed } = config.world;
  const tolerance = POST_TOLERANCE * config.ship.radius;
  const { x, y } = displacement(ship, post, config);
  const distance = lengthOf(x, y);
  const speed = lengthOf(ship.vx, ship.vy);
  const turns = Math.max(0, distance - tolerance) / maxSpeed;
  const toClosest = speed > 0 ? (x * ship.vx + y * ship.vy) / (speed * speed) : 0;
  const miss = speed > 0 ? Math.abs(x * ship.vy - y * ship.vx) / speed : distance;
  const isOnCourse = miss < Math.max(tolerance, distance / 8) && toClosest > 0;

  if (!ship.docked && (distance < tolerance || (isOnCourse && toClosest < 2))) {
    const order = speed > maxSpeed / 200 ? matchVelocity(ship, { vx: 0, vy: 0 }) : {};
    return { order, turns: order.turn ? 2 : order.thrust ? 1 : 0, push: speed };
  }
  const cruise = Math.min(maxSpeed, distance / 4);
  if (isOnCourse && speed > 0.7 * cruise) return { order: {}, turns: turns + 2, push: speed };
  const velocity = { vx: (cruise * x) / distance, vy: (cruise * y) / distance };
  const order = matchVelocity(ship, velocity);
  return { order, turns: turns + (order.turn ? 4 : 3), push: pushTo(ship, velocity) + cruise };
}

/** A launch is free. */
function pushTo(ship: SalvageShip, { vx, vy }: Velocity): number {
  return ship.docked ? 0 : lengthOf(vx - ship.vx, vy - ship.vy);
}

function matchVelocity(ship: SalvageShip, velocity: Velocity): Command {
  const { along, across } = relativeToHeading(ship, velocity);
  const isAligned = Math.abs(across) <= 0.15 * Math.abs(along);
  return isAligned ? { thrust: along } : { turn: turnToReach(ship, velocity) };
}
