// What is worth shooting in this turn, and what one ship's beam along a given heading would earn.
import { cos, lengthOf, sin } from "../../../../core/determinism/math.ts";
import type { Point } from "../../../../core/shapes.ts";
import { beamLengthFor, beamShieldLoss, exchangeRatio } from "../../helpers/gunnery.ts";
import { positionAfter } from "../../helpers/motion.ts";
import { beamCost, beamFrom, findTarget, longestBeam } from "../../physics/beams.ts";
import type { SalvageAsteroid, SalvageShip } from "../../state.ts";
import { asteroidRadius, burnableVinyl, fits } from "../../world/bodies.ts";
import { displacement, distanceBetween } from "../../world/space.ts";
import type { Guess, Habits } from "./habits.ts";
import { isDriftingInto, markOf } from "./navigation.ts";
import { best, sum, type Situation } from "./situation.ts";

/** A beam meant to kill has this many shields to spare, in case the target moves. */
const OVERKILL_SHIELDS = 0.7;
/** Vinyl is scattered when an enemy would take it within this many turns. */
const SPOIL_TURNS = 4;

export interface Quarry {
  kind: "ship" | "station" | "asteroid";
  id: number;
  radius: number;
  guesses: Guess[];
  /** The shields, or tons, that beams have yet to take, and what each of them is worth. */
  left: number;
  bounty: number;
}

/** The odds that a beam finds its quarry, and how far off that will then be. */
export interface Sight {
  odds: number;
  range: number;
}

export interface Shot extends Sight {
  quarry: Quarry;
  laser: number;
  damage: number;
  profit: number;
}

export class Gunnery {
  readonly quarries: Quarry[];
  private asteroidsAhead: SalvageAsteroid[] | undefined;

  constructor(
    private readonly now: Situation,
    habits: Habits,
  ) {
    const ships = (): Quarry[] => now.enemies.map((enemy) => shipQuarry(enemy, habits, now));
    const all = now.style.lasers ? [...ships(), stationQuarry(now), ...spoils(now)] : [];
    this.quarries = all.filter(({ guesses, left }) => guesses.length > 0 && left > 0);
  }

  /** The places at which it may pay a ship to turn its nose. */
  aimPoints(ship: SalvageShip, burnWorth: number): Point[] {
    if (ship.docked) return [];
    const muzzle = positionAfter(ship, 1, this.now.config);
    return this.quarries.flatMap((quarry) => {
      const range = distanceBetween(muzzle, aimPointOf(quarry), this.now.config);
      const { profit } = this.priceShot(quarry, ship, { range, odds: 1 }, burnWorth);
      return profit > 0 ? [aimPointOf(quarry)] : [];
    });
  }

  /** The most profitable beam from a ship as it ends the turn, if any is. */
  bestShot(end: SalvageShip, burnWorth: number): Shot | undefined {
    let choice: Shot | undefined;
    for (const quarry of this.quarries) {
      const sight = this.sight(end, quarry);
      const shot = sight && this.priceShot(quarry, end, sight, burnWorth);
      if (shot && shot.profit > (choice?.profit ?? 0)) choice = shot;
    }
    return choice;
  }

  /** Nothing if the quarry cannot be in line, or something else will be in the way. */
  sight(end: SalvageShip, quarry: Quarry): Sight | undefined {
    const { config } = this.now;
    const [aimX, aimY] = [cos(end.heading), sin(end.heading)];
    let [odds, range] = [0, 0];
    for (const guess of quarry.guesses) {
      const { x, y } = displacement(end, guess, config);
      const distance = lengthOf(x, y);
      if (lengthOf(x - distance * aimX, y - distance * aimY) > 0.95 * quarry.radius) continue;
      odds += guess.odds;
      range += guess.odds * distance;
    }
    return odds > 0 && this.isClear(end, range / odds, quarry)
      ? { odds, range: range / odds }
      : undefined;
  }

  /** A beam that takes `wanted` shields or tons, or as many as the fuel allows. Its profit is only its cost. */
  shot(
    quarry: Quarry,
    ship: SalvageShip,
    { odds, range }: Sight,
    wanted: number,
    fuel: number,
  ): Shot {
    const { now } = this;
    const enough = beamLengthFor(wanted * now.config.damage.perShield, range, now.config);
    const laser = Math.min(enough, longestBeam(Math.max(0, fuel), now.config));
    const onlyPushes = quarry.kind === "asteroid" && laser < enough;
    const damage = onlyPushes ? 0 : beamShieldLoss(laser, range, now.config);
    return {
      quarry,
      odds,
      range,
      laser,
      damage,
      profit: -now.fuelCost(ship, beamCost(laser, now.config)),
    };
  }

  private priceShot(quarry: Quarry, ship: SalvageShip, sight: Sight, burnWorth: number): Shot {
    const bounty = quarry.kind === "station" ? burnWorth * quarry.bounty : quarry.bounty;
    const [sparing, reckless] = [this.now.reserveOf(ship), 0].map((kept) => {
      const shot = this.shot(quarry, ship, sight, Math.max(0, quarry.left), ship.fuel - kept);
      shot.profit += sight.odds * bounty * shot.damage;
      return shot;
    });
    return reckless.profit > sparing.profit ? reckless : sparing;
  }

  private isClear(end: SalvageShip, range: number, { kind, id }: Quarry): boolean {
    const { asteroids, home, enemyHome, config } = this.now;
    this.asteroidsAhead ??= asteroids.map((body) => ({
      ...body,
      ...positionAfter(body, 1, config),
    }));
    const bodies = { stations: [home, enemyHome], ships: [], asteroids: this.asteroidsAhead };
    const hit = findTarget(beamFrom(end, range), bodies, config);
    return !hit || (hit.kind === kind && hit.id === id);
  }
}

export function aimPointOf({ guesses }: Quarry): Point {
  return best(guesses, ({ odds }) => odds) ?? guesses[0];
}

/** Damage that can be followed up is worth a share of the ship. Any other is worth only shields. */
function shipQuarry(enemy: SalvageShip, habits: Habits, now: Situation): Quarry {
  const { config, style } = now;
  const firepower = sum(now.fleet, (ship) => {
    // Each hit drives the target further off.
    const range = distanceBetween(ship, enemy, config) + 2 * config.world.maxSpeed;
    const length = longestBeam(ship.fuel, config);
    const fuel = Math.min(
      ship.fuel - now.reserveOf(ship),
      now.turnsLeft * beamCost(length, config),
    );
    return ship.docked ? 0 : exchangeRatio(length, range, config) * Math.max(0, fuel);
  });
  const left = enemy.shields + habits.expectedCharge(enemy) + OVERKILL_SHIELDS;
  const toughness = left + style.rechargeShare * enemy.fuel;
  const slowKill =
    firepower > toughness ? (style.slowKillShare * now.shipWorth(enemy)) / toughness : 0;
  const bounty = Math.max(slowKill, now.shieldWorth(enemy, 1));
  return {
    kind: "ship",
    id: enemy.id,
    radius: config.ship.radius,
    guesses: habits.guesses(enemy),
    left,
    bounty,
  };
}

/** What is delivered in this turn can be burnt at its end. */
function stationQuarry({ enemyHome, enemies, turnsLeft, config }: Situation): Quarry {
  const mark = markOf(enemyHome, config);
  const mayDeliver = (ship: SalvageShip): boolean =>
    turnsLeft === 1 || isDriftingInto(ship, mark, 1, config);
  const arriving = sum(enemies.filter(mayDeliver), ({ cargo }) => cargo);
  const left = burnableVinyl(enemyHome) + (1 - config.station.vaultShare) * arriving;
  const guesses = [{ x: mark.x, y: mark.y, odds: 1 }];
  return {
    kind: "station",
    id: enemyHome.team,
    radius: config.station.radius,
    guesses,
    left,
    bounty: 1,
  };
}

/** Vinyl that an enemy is about to take can be scattered first. */
function spoils({ asteroids, enemies, config, style }: Situation): Quarry[] {
  const left = (1.05 * config.asteroid.shatterThreshold) / config.damage.perShield;
  return asteroids.flatMap((body) => {
    if (body.material !== "vinyl") return [];
    const mark = markOf(body, config);
    const isTaken = (turns: number): boolean =>
      enemies.some((ship) => fits(ship, body) && isDriftingInto(ship, mark, turns, config));
    if (!isTaken(SPOIL_TURNS) || isTaken(1)) return [];
    const guesses = [{ ...positionAfter(body, 1, config), odds: 1 }];
    const bounty = (style.spoilShare * body.mass) / left;
    return [
      {
        kind: "asteroid",
        id: body.id,
        radius: asteroidRadius(body.mass, config),
        guesses,
        left,
        bounty,
      },
    ];
  });
}
