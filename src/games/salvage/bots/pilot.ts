// Flies intercept courses, and swerves when one would end in a crash.
import { atan2, cos, sin, TAU } from "../../../core/determinism/math.ts";
import type { SalvageConfig } from "../config.ts";
import { forecastShip } from "../helpers/forecast.ts";
import {
  interceptCourse,
  relativeToHeading,
  rendezvous,
  turnToReach,
} from "../helpers/intercept.ts";
import { driftOf, timeToTouch, type Located } from "../helpers/motion.ts";
import type { Command } from "../orders.ts";
import type { SalvageAsteroid, SalvageShip, SalvageState } from "../state.ts";
import { asteroidRadius, fits } from "../world/bodies.ts";
import { isWithin, type Moving, type Velocity } from "../world/space.ts";

const LOOKAHEAD_TURNS = 3;
/** Among more asteroids than this no course is safe, and looking at them all only takes time. */
const MOST_ROCKS_WATCHED = 32;
/** The berth that a ship gives, as a share of its radius. */
const BERTH = 0.3;
/** What a crash is worth, in turns of delay. Giving the cargo to the enemy is far worse. */
const PENALTY = { crash: 30, wrongStation: 300 };
/** Thrusts to try, as shares of the speed limit, and changes of course, as shares of a circle. */
const DODGES = [0, 0.3, -0.3, 1, -1, 2, -2];
const DETOURS = [1 / 16, -1 / 16, 1 / 8, -1 / 8, 1 / 4, -1 / 4];

interface Hazard {
  drift: Moving;
  radius: number;
  penalty: number;
}

/** One order, and the velocity that the ship will thrust towards next if that order is a turn. */
interface Plan {
  order: Command;
  velocity: Velocity;
}

/** Steers one team's ships through one turn. Each keeps clear of those that it steered before. */
export class Pilot {
  private readonly steered = new Map<number, Moving>();
  private readonly rocks: { asteroid: SalvageAsteroid; drift: Moving; radius: number }[];

  constructor(
    private readonly state: SalvageState,
    private readonly config: SalvageConfig,
  ) {
    this.rocks = state.asteroids.map((asteroid) => ({
      asteroid,
      drift: driftOf(asteroid, config),
      radius: asteroidRadius(asteroid.mass, config),
    }));
  }

  flyTo(ship: SalvageShip, target: Located): Command {
    const course = interceptCourse(ship, target, this.config);
    if (course.turns === 0) return {};
    const hazards = this.hazardsFor(ship, target);
    const isSafe =
      hazards.length === 0 || this.risk(this.pathOf(ship, course), hazards, course.turns) === 0;
    const { order } = isSafe ? course : this.swerve(ship, target, hazards, course);
    if (order.thrust) {
      const { x, y, vx, vy } = forecastShip(ship, order, this.config);
      this.steered.set(ship.id, { x: x - vx, y: y - vy, vx, vy });
    }
    return order;
  }

  private hazardsFor(ship: SalvageShip, target: Located): Hazard[] {
    const { state, config } = this;
    const { size, maxSpeed } = config.world;
    const travel = maxSpeed * LOOKAHEAD_TURNS + (ship.docked ? config.station.radius : 0);
    const hazards: Hazard[] = [];
    const watch = (drift: Moving, radius: number, penalty: number): void => {
      // The middle of its path, and how far from that the two could touch.
      const x = drift.x + (drift.vx * LOOKAHEAD_TURNS) / 2;
      const y = drift.y + (drift.vy * LOOKAHEAD_TURNS) / 2;
      const sight = 1.5 * travel + config.ship.radius + radius;
      if (isWithin(x - ship.x, y - ship.y, sight, size)) hazards.push({ drift, radius, penalty });
    };
    for (const { asteroid, drift, radius } of this.rocks) {
      if (hazards.length === MOST_ROCKS_WATCHED) break;
      if (asteroid !== target && !fits(ship, asteroid)) watch(drift, radius, PENALTY.crash);
    }
    for (const other of state.ships) {
      const drift = this.steered.get(other.id) ?? (other.docked ? null : driftOf(other, config));
      if (drift && other.id !== ship.id) watch(drift, config.ship.radius, PENALTY.crash);
    }
    if (ship.cargo > 0) {
      const station = driftOf(state.stations[1 - ship.team], config);
      watch(station, config.station.radius, PENALTY.wrongStation);
    }
    return hazards;
  }

  /** The ship now, and at the end of each of the next few turns. */
  private pathOf(ship: SalvageShip, { order, velocity }: Plan): SalvageShip[] {
    const path = [ship, this.after(ship, order)];
    if (order.turn) {
      path.push(this.after(path[1], { thrust: relativeToHeading(path[1], velocity).along }));
    }
    while (path.length <= LOOKAHEAD_TURNS) path.push(this.after(path[path.length - 1], {}));
    return path;
  }

  private after(ship: SalvageShip, order: Command): SalvageShip {
    if (order.thrust || order.turn) return forecastShip(ship, order, this.config);
    return { ...ship, x: ship.x + ship.vx, y: ship.y + ship.vy };
  }

  /** The penalties for what the path meets before `untilTurns`. A later one is easier to mend. */
  private risk(
    path: readonly SalvageShip[],
    hazards: readonly Hazard[],
    untilTurns: number,
  ): number {
    const ownRadius = (1 + BERTH) * this.config.ship.radius;
    let risk = 0;
    for (let turn = 0; turn < Math.min(LOOKAHEAD_TURNS, untilTurns); turn++) {
      const start = path[turn];
      const end = path[turn + 1];
      if (end.docked) continue;
      const vx = (start.vx + end.vx) / 2;
      const vy = (start.vy + end.vy) / 2;
      const within = Math.min(1, untilTurns - turn);
      for (const { drift, radius, penalty } of hazards) {
        // Moving the leg back along the hazard's drift is the same as moving the hazard forward.
        const leg = { x: end.x - vx - drift.vx * turn, y: end.y - vy - drift.vy * turn, vx, vy };
        const touch = timeToTouch(leg, drift, ownRadius + radius, within, this.config);
        if (touch < Infinity) risk += penalty / (1 + turn);
      }
    }
    return risk;
  }

  private swerve(
    ship: SalvageShip,
    target: Located,
    hazards: readonly Hazard[],
    direct: Plan,
  ): Plan {
    const { x, y, vx, vy } = driftOf(target, this.config);
    const quarry = { x: x + vx * LOOKAHEAD_TURNS, y: y + vy * LOOKAHEAD_TURNS, vx, vy };
    let best = { plan: direct, cost: Infinity };
    for (const plan of this.alternatives(ship, direct)) {
      const path = this.pathOf(ship, plan);
      const turnsAfter = rendezvous(path[LOOKAHEAD_TURNS], quarry, 1, this.config).turns;
      const cost = this.risk(path, hazards, Infinity) + turnsAfter;
      if (cost < best.cost) best = { plan, cost };
    }
    return best.plan;
  }

  private alternatives(ship: SalvageShip, direct: Plan): Plan[] {
    const { maxSpeed } = this.config.world;
    const bearing = atan2(direct.velocity.vy, direct.velocity.vx);
    const dodges = DODGES.map((share) => ({ order: { thrust: share * maxSpeed }, velocity: ship }));
    const detours = DETOURS.map((share) => {
      const angle = bearing + share * TAU;
      const velocity = { vx: maxSpeed * cos(angle), vy: maxSpeed * sin(angle) };
      return { order: { turn: turnToReach(ship, velocity) }, velocity };
    });
    return [direct, ...dodges, ...detours];
  }
}
