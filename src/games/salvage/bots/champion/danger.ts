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
/** Beyond this share of its length, a beam does too little to think about. */
const USEFUL_RANGE = 0.85;
/** The share of its fuel that a ship could turn into shields in the next turn. */
const CHARGEABLE = 0.7;
/** A charge covers the expected damage with this much to spare. */
const SAFETY = { share: 1.05, shields: 0.2 };

interface Defence {
  cost: number;
  /** The `shield` order. */
  shield: number;
}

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
    for (const enemy of now.style.dodges ? now.enemies : []) {
      const length = longestBeam(enemy.fuel, config);
      const reach = USEFUL_RANGE * length + 2 * config.world.maxSpeed;
      if (enemy.docked || distanceBetween(ship, enemy, config) > reach) continue;
      const [muzzle, nextMuzzle] = [1, 2].map((turns) => positionAfter(enemy, turns, config));
      this.guns.push({ muzzle, nextMuzzle, length });
    }
  }

  /** The expected loss, and the charge that makes it least, for a ship that crashes cost `crashLoss` shields. */
  assess(end: SalvageShip, crashLoss: number): Defence {
    const { style, turnsLeft } = this.now;
    const defence = this.bestCharge(end, crashLoss);
    if (turnsLeft === 1 || end.docked) return defence;
    const shieldsByThen = end.shields - crashLoss + (style.shields ? CHARGEABLE * end.fuel : 0);
    defence.cost += style.nextTurnWeight * this.expectedLoss(this.nextVolleyAt(end), shieldsByThen);
    return defence;
  }

  /** Shields are charged before beams land, so fuel can stay fuel until the turn in which it is needed. */
  private bestCharge(end: SalvageShip, crashLoss: number): Defence {
    const { style } = this.now;
    const volley = this.volleyAt(end);
    const shields = end.shields - crashLoss;
    const lossWith = (total: number): number =>
      total > 0 ? this.expectedLoss(volley, total) + crashLoss * style.shieldPrice : this.worth;
    let choice = { cost: lossWith(shields), shield: 0 };
    for (const damage of style.shields ? [0, volley.likely, volley.worst] : []) {
      const shield = SAFETY.share * damage + SAFETY.shields - shields;
      if (shield <= 0 || shield > end.fuel) continue;
      const price = Math.max(0, this.now.fuelCost(end, shield) - shield * style.shieldPrice);
      const cost = lossWith(shields + shield) + price;
      if (cost < choice.cost) choice = { cost, shield };
    }
    return choice;
  }

  private expectedLoss({ likely, worst, odds }: Volley, shields: number): number {
    const { dodgedRisk, shieldPrice, killEagerness, woundShare } = this.now.style;
    const death = Math.min(1, odds * killEagerness) * this.worth;
    const perShield = Math.max(shieldPrice, (woundShare * this.worth) / (shields + this.ship.fuel));
    const lossTo = (damage: number): number =>
      damage >= shields ? death : odds * damage * perShield;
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
    const odds = this.habits.triggerOdds(1 - range / length, this.now.style);
    volley.odds = Math.max(volley.odds, odds);
  }
}
