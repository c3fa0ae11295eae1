// What a ship would run into on a given order, in this turn and the next few.
import { lengthOf } from "../../../../core/determinism/math.ts";
import type { Point } from "../../../../core/shapes.ts";
import type { SalvageConfig } from "../../config.ts";
import { timeToTouch } from "../../helpers/motion.ts";
import type { Command } from "../../orders.ts";
import { flyShip } from "../../physics/flight.ts";
import { applyCommand } from "../../rules/commands.ts";
import type { SalvageShip } from "../../state.ts";
import { canDock, fits, shipMass } from "../../world/bodies.ts";
import { liveShip } from "../../world/entities.ts";
import { isWithin, wrap } from "../../world/space.ts";
import type { Job } from "./jobs.ts";
import { markAfter, markOf, type Mark } from "./navigation.ts";
import type { Situation } from "./situation.ts";

const LOOKAHEAD_TURNS = 2.5;
/** A crash throws a ship off its course for about this long. */
const CRASH_TURNS = 2.5;
/** The further ahead a crash lies, the more easily it can still be avoided. */
const CRASH_ODDS = { nextTurn: 0.7, later: 0.3 };
const MOST_OBSTACLES = 16;

export interface Obstacle extends Mark {
  /** 0 for a station, which does no damage. */
  mass: number;
  cost: number;
}

/** What crashes are expected to cost, and the shields that they take in this turn. */
export interface Crashes {
  cost: number;
  shields: number;
}

/** One turn's flight: the ship's place after each sub-step, and the ship at the end. */
export interface Flight {
  path: Point[];
  end: SalvageShip;
}

export function fly(ship: SalvageShip, order: Command, config: SalvageConfig): Flight {
  const end = liveShip(ship);
  const path: Point[] = [];
  applyCommand(end, order, config);
  for (let substep = 1; substep <= config.world.subSteps; substep++) {
    flyShip(end, substep, config);
    path.push({ x: end.x, y: end.y });
  }
  return { path, end };
}

/** The share of the turn after which a flight touches a mark, or Infinity. */
export function touchTime({ path }: Flight, mark: Mark, { world }: SalvageConfig): number {
  for (let step = 0; step < path.length; step++) {
    const time = (step + 1) / path.length;
    const dx = wrap(mark.x + mark.vx * time - path[step].x, world.size);
    const dy = wrap(mark.y + mark.vy * time - path[step].y, world.size);
    if (dx * dx + dy * dy <= mark.reach * mark.reach) return time;
  }
  return Infinity;
}

/** `others` are the ships in flight, each as it is expected to move. */
export function obstaclesFor(
  ship: SalvageShip,
  job: Job,
  others: readonly SalvageShip[],
  now: Situation,
): Obstacle[] {
  const { config } = now;
  const sight = 2 * (1 + LOOKAHEAD_TURNS) * config.world.maxSpeed;
  const crash = CRASH_TURNS * job.hurry + 0.5;
  const obstacles: Obstacle[] = [];
  const add = (body: Point, mass: number, cost: number): void => {
    if (body === job.asteroid || body === job.station || obstacles.length === MOST_OBSTACLES)
      return;
    if (!isWithin(body.x - ship.x, body.y - ship.y, sight, config.world.size)) return;
    const { x, y, vx, vy, reach } = markOf(body, config);
    obstacles.push({ x, y, vx, vy, reach: reach + 1, mass, cost });
  };
  // Docking where it did not mean to costs a turn, and gives the cargo away or lets it be burnt.
  const isGift = canDock(ship, now.enemyHome, config);
  add(now.enemyHome, 0, isGift ? 2 * ship.cargo + job.hurry : crash);
  add(now.home, 0, job.post ? ship.cargo / 4 + job.hurry : ship.cargo > 0 ? 0 : job.hurry);
  for (const other of others) if (other.id !== ship.id) add(other, shipMass(other, config), crash);
  for (const body of now.asteroids) if (!fits(ship, body)) add(body, body.mass, crash);
  return obstacles;
}

/** What a flight runs into before `untilTurns`, when its job will be done and its course will change. */
export function crashesOf(
  flight: Flight,
  obstacles: readonly Obstacle[],
  untilTurns: number,
  config: SalvageConfig,
): Crashes {
  const { end } = flight;
  const total = { cost: 0, shields: 0 };
  const ahead = Math.min(LOOKAHEAD_TURNS, untilTurns - 1);
  for (const obstacle of obstacles) {
    if (touchTime(flight, obstacle, config) <= Math.min(1, untilTurns)) {
      total.cost += obstacle.cost;
      total.shields += shieldLoss(end, obstacle, config);
    } else if (ahead > 0) {
      const turns = timeToTouch(end, markAfter(obstacle, 1), obstacle.reach, ahead, config);
      if (turns === Infinity) continue;
      const odds = turns <= 1 ? CRASH_ODDS.nextTurn : CRASH_ODDS.later;
      total.cost += odds * (obstacle.cost + shieldLoss(end, obstacle, config) / 2);
    }
  }
  return total;
}

/** The most that an impact can take, which it does when the two meet head-on. */
function shieldLoss(ship: SalvageShip, { vx, vy, mass }: Obstacle, config: SalvageConfig): number {
  const own = shipMass(ship, config);
  const speed = lengthOf(ship.vx - vx, ship.vy - vy);
  return (2 * own * mass * speed) / (own + mass) / config.damage.perShield;
}
