// What enemy beams may cost a ship in this turn and the next, depending on where it ends up.
import { cos, lengthOf, sin } from "../../../../core/determinism/math.ts";
import type { Point } from "../../../../core/shapes.ts";
import { beamShieldLoss } from "../../helpers/gunnery.ts";
import { positionAfter } from "../../helpers/motion.ts";
import { longestBeam } from "../../physics/beams.ts";
import type { SalvageShip } from "../../state.ts";
import { displacement, distanceBetween } from "../../world/space.ts";
import type { Habits } from "./habits.ts";
import type { Situation } from "./situation.ts";

/** Below this sine of the angle between heading and beam, no thrust gets a ship out of the way. */
const DODGING_SINE = 0.6;

/** An enemy that is in range, with where it will be when this turn and the next end. */
interface Gun {
  muzzle: Point;
  nextMuzzle: Point;
  length: number;
}

/** Shields that would be lost to the beams that find the ship, and to all of them. */
interface Volley {
  likely: number;
  worst: number;
  odds: number;
}

export class Danger {
  readonly guns: Gun[] = [];
  /** An enemy is taken to aim where the ship would drift to. */
  private readonly aimPoint: Point;
  private readonly worth: number;

  constructor(
    private readonly ship: SalvageShip,
    private readonly now: Situation,
    private readonly habits: Habits,
  ) {
    const { config } = now;
    this.aimPoint = positionAfter(ship, 1, config);
    this.worth = now.shipWorth(ship);
    if (!now.style.dodges) return;
    for (const enemy of now.enemies) {
      const length = longestBeam(enemy.fuel, config);
      if (
        enemy.docked ||
        distanceBetween(ship, enemy, config) > 0.85 * length + 2 * config.world.maxSpeed
      )
        continue;
      this.guns.push({
        muzzle: positionAfter(enemy, 1, config),
        nextMuzzle: positionAfter(enemy, 2, config),
        length,
      });
    }
  }

  /** The expected loss, and the charge that makes it least. `blows` is shields lost to impacts. */
  assess(end: SalvageShip, blows: number): { cost: number; shield: number } {
    const { now } = this;
    const volley = this.volleyAt(end);
    const shields = end.shields - blows;
    const costWith = (shield: number): number =>
      shields + shield <= 0
        ? this.worth
        : this.expectedLoss(volley, shields + shield) + blows * now.style.shieldPrice;
    let choice = { cost: costWith(0), shield: 0 };
    for (const damage of now.style.shields ? [0, volley.likely, volley.worst] : []) {
      const shield = 1.05 * damage + 0.2 - shields;
      if (shield <= 0 || shield > end.fuel) continue;
      const price =
        now.fuelWorth(end, end.fuel) -
        now.fuelWorth(end, end.fuel - shield) -
        shield * now.style.shieldPrice;
      const cost = costWith(shield) + Math.max(0, price);
      if (cost < choice.cost) choice = { cost, shield };
    }
    if (now.turnsLeft > 1 && !end.docked) {
      choice.cost +=
        now.style.nextTurnWeight *
        this.expectedLoss(
          this.nextVolleyAt(end),
          shields + (now.style.shields ? 0.7 * end.fuel : 0),
        );
    }
    return choice;
  }

  private expectedLoss({ likely, worst, odds }: Volley, shields: number): number {
    const { dodgedRisk, shieldPrice, killEagerness } = this.now.style;
    const lossTo = (damage: number): number =>
      damage >= shields
        ? Math.min(1, odds * killEagerness) * this.worth
        : odds *
          damage *
          Math.max(
            shieldPrice,
            (this.now.style.woundShare * this.worth) / (shields + this.ship.fuel),
          );
    return (1 - dodgedRisk) * lossTo(likely) + dodgedRisk * lossTo(worst);
  }

  private volleyAt(end: SalvageShip): Volley {
    const { config } = this.now;
    const volley = { likely: 0, worst: 0, odds: 0 };
    if (end.docked) return volley;
    for (const { muzzle, length } of this.guns) {
      const aim = displacement(muzzle, this.aimPoint, config);
      const way = displacement(muzzle, end, config);
      const miss = Math.abs(aim.x * way.y - aim.y * way.x) / (lengthOf(aim.x, aim.y) || 1);
      this.add(volley, length, lengthOf(way.x, way.y), miss <= 1.1 * config.ship.radius);
    }
    return volley;
  }

  /** Next turn the ship can step aside only if its heading lies across the beam. */
  private nextVolleyAt(end: SalvageShip): Volley {
    const { config } = this.now;
    const volley = { likely: 0, worst: 0, odds: 0 };
    const later = { x: end.x + end.vx, y: end.y + end.vy };
    const [aheadX, aheadY] = [cos(end.heading), sin(end.heading)];
    for (const { nextMuzzle, length } of this.guns) {
      const { x, y } = displacement(nextMuzzle, later, config);
      const range = lengthOf(x, y);
      this.add(volley, length, range, Math.abs(x * aheadY - y * aheadX) < DODGING_SINE * range);
    }
    return volley;
  }

  private add(volley: Volley, length: number, range: number, isInLine: boolean): void {
    if (range >= length) return;
    const damage = beamShieldLoss(length, range, this.now.config);
    volley.worst += damage;
    if (isInLine) volley.likely += damage;
    volley.odds = Math.max(
      volley.odds,
      this.habits.triggerOdds(1 - range / length, this.now.style),
    );
  }
}
