// Flies intercept courses, and swerves when one would end in a crash.
import { atan2, cos, sin, TAU } from "../../../core/math.ts";
import { fits } from "../bodies.ts";
import type { SalvageConfig } from "../config.ts";
import { forecastShip } from "../helpers/forecast.ts";
import {
  interceptCourse,
  relativeToHeading,
  rendezvous,
  turnToReach,
} from "../helpers/intercept.ts";
import { driftOf, radiusOf, timeToTouch, type Located } from "../helpers/motion.ts";
import type { Command } from "../orders.ts";
import { distanceBetween, type Moving, type Velocity } from "../space.ts";
import type { SalvageShip, SalvageState } from "../state.ts";

const LOOKAHEAD_TURNS = 3;
/** The berth that a ship gives, as a share of its radius. */
const BERTH = 0.3;
/** What a crash is worth, in turns of delay. Giving the cargo to the enemy is far worse. */
const PENALTY = { crash: 30, wrongStation: 300 };
/** Thrusts to try, as shares of the speed limit, and changes of course, as shares of a circle. */
const DODGES = [0, 0.3, -0.3, 1, -1, 2, -2];
const DETOURS = [1 / 16, -1 / 16, 1 / 8, -1 / 8, 1 / 4, -1 / 4];

interface Hazard extends Moving {
  reach: number;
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

  constructor(
    private readonly state: SalvageState,
    private readonly config: SalvageConfig,
  ) {}

  flyTo(ship: SalvageShip, target: Located): Command {
    const course = interceptCourse(ship, target, this.config);
    if (course.turns === 0) return {};
    const hazards = this.hazardsFor(ship, target);
    const path = this.pathOf(ship, course);
    const isSafe = this.risk(ship, path, hazards, course.turns) === 0;
    const plan = isSafe ? course : this.swerve(ship, target, hazards, course);
    this.note(ship, isSafe ? path[0] : forecastShip(ship, plan.order, this.config));
    return plan.order;
  }

  private note({ id }: SalvageShip, { x, y, vx, vy, docked }: SalvageShip): void {
    if (!docked) this.steered.set(id, { x: x - vx, y: y - vy, vx, vy });
  }

  private hazardsFor(ship: SalvageShip, target: Located): Hazard[] {
    const { state, config } = this;
    const hazards: Hazard[] = [];
    const sight = 2 * config.world.maxSpeed * LOOKAHEAD_TURNS + config.station.radius;
    const watch = (body: Located, motion: Located, penalty: number): void => {
      if (body === target) return;
      const reach = (1 + BERTH) * config.ship.radius + radiusOf(body, config);
      if (distanceBetween(ship, motion, config) > sight + reach) return;
      const { x, y, vx, vy } = driftOf(motion, config);
      hazards.push({ x, y, vx, vy, reach, penalty });
    };
    for (const asteroid of state.asteroids) {
      if (!fits(ship, asteroid)) watch(asteroid, asteroid, PENALTY.crash);
    }
    for (const other of state.ships) {
      const motion = this.steered.get(other.id) ?? (other.docked ? null : other);
      if (motion && other.id !== ship.id) watch(other, motion, PENALTY.crash);
    }
    const enemyStation = state.stations[1 - ship.team];
    if (ship.cargo > 0) watch(enemyStation, enemyStation, PENALTY.wrongStation);
    return hazards;
  }

  /** The ship at the end of each of the next few turns. */
  private pathOf(ship: SalvageShip, { order, velocity }: Plan): SalvageShip[] {
    const path = [forecastShip(ship, order, this.config)];
    while (path.length < LOOKAHEAD_TURNS) {
      const last = path[path.length - 1];
      const thrust = order.turn && path.length === 1 ? relativeToHeading(last, velocity).along : 0;
      path.push(forecastShip(last, { thrust }, this.config));
    }
    return path;
  }

  /** The penalties for what the path meets before `untilTurns`. A later one is easier to mend. */
  private risk(
    ship: SalvageShip,
    path: readonly SalvageShip[],
    hazards: readonly Hazard[],
    untilTurns: number,
  ): number {
    let risk = 0;
    for (let turn = 0; turn < Math.min(path.length, untilTurns); turn++) {
      const start = turn === 0 ? ship : path[turn - 1];
      const end = path[turn];
      if (end.docked) continue;
      const vx = (start.vx + end.vx) / 2;
      const vy = (start.vy + end.vy) / 2;
      const within = Math.min(1, untilTurns - turn);
      for (const hazard of hazards) {
        // Moving the leg back along the hazard's drift is the same as moving the hazard forward.
        const leg = { x: end.x - vx - hazard.vx * turn, y: end.y - vy - hazard.vy * turn, vx, vy };
        const touches = timeToTouch(leg, hazard, hazard.reach, within, this.config) < Infinity;
        if (touches) risk += hazard.penalty / (1 + turn);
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
      const turnsAfter = rendezvous(path[LOOKAHEAD_TURNS - 1], quarry, 1, this.config).turns;
      const cost = this.risk(ship, path, hazards, Infinity) + turnsAfter;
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
