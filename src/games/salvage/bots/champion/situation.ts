// One turn as the champion sees it, and what each thing in it is worth.
import type { SalvageConfig } from "../../config.ts";
import { exchangeRatio } from "../../helpers/gunnery.ts";
import { beamCost } from "../../physics/beams.ts";
import type { SalvageAsteroid, SalvageShip, SalvageStation } from "../../state.ts";
import { launchJump } from "../../world/bodies.ts";
import { allowedShare } from "../../world/space.ts";
import { wavesLeft } from "../../world/waves.ts";
import type { SalvageContext } from "../context.ts";
import type { Style } from "./style.ts";

export class Situation {
  readonly config: SalvageConfig;
  readonly turnsLeft: number;
  /** How often a ship could still cross the world. */
  readonly crossingsLeft: number;
  readonly home: SalvageStation;
  readonly enemyHome: SalvageStation;
  readonly enemies: SalvageShip[];
  /** With the velocities at which they will really move. */
  readonly asteroids: SalvageAsteroid[];
  /** The tons that a ton of fuel burns from just outside a station. */
  readonly burnPerFuel: number;
  /** Vinyl that is adrift or has yet to come. */
  readonly vinylToCome: number;

  constructor(
    { state, player, config }: SalvageContext,
    readonly fleet: SalvageShip[],
    readonly style: Style,
  ) {
    this.config = config;
    this.turnsLeft = config.world.maxTurns - state.turn;
    this.crossingsLeft = (this.turnsLeft * config.world.maxSpeed) / config.world.size;
    this.home = state.stations[player];
    this.enemyHome = state.stations[1 - player];
    this.enemies = state.ships.filter(({ team }) => team !== player);
    this.asteroids = state.asteroids.map((asteroid) => {
      const share = allowedShare(asteroid.vx, asteroid.vy, config.world.maxSpeed);
      return share < 1
        ? { ...asteroid, vx: asteroid.vx * share, vy: asteroid.vy * share }
        : asteroid;
    });
    this.burnPerFuel = exchangeRatio(config.laser.maxLength, 1.3 * launchJump(config), config);
    this.vinylToCome =
      sum(this.asteroids, ({ material, mass }) => (material === "vinyl" ? mass : 0)) +
      wavesLeft(state.turn, config) * config.asteroid.vinylCount * config.asteroid.startMass;
  }

  /** What a team loses with a ship. */
  shipWorth(ship: SalvageShip): number {
    // One that is stranded may yet drift into uranium, or a station.
    return Math.max(this.usefulness(ship) / 3, this.fuelWorth(ship, ship.fuel));
  }

  /** The shields, or tons in a station, that some ships could take with all their fuel. */
  firepowerOf(ships: readonly SalvageShip[]): number {
    return this.burnPerFuel * sum(ships, ({ fuel }) => fuel);
  }

  /** The last few tons are worth the most, since without them the ship is stranded. */
  fuelWorth(ship: SalvageShip, fuel: number): number {
    const mobility = this.turnsLeft > 1 ? fuel / (Math.abs(fuel) + this.fuelNeed(ship)) : 1;
    return this.usefulness(ship) * mobility + this.ammunitionWorth(fuel);
  }

  /** What it costs a ship to burn this much of its fuel. */
  fuelCost(ship: SalvageShip, tons: number): number {
    return this.fuelWorth(ship, ship.fuel) - this.fuelWorth(ship, Math.max(0, ship.fuel - tons));
  }

  /** The fuel that a ship does not fire without a good reason. */
  reserveOf(ship: SalvageShip): number {
    return this.turnsLeft > 1 ? this.style.reserveShare * this.fuelNeed(ship) : 0;
  }

  private fuelNeed(ship: SalvageShip): number {
    return this.style.strandingFuel + this.style.fuelPerTrip * this.tripsAhead(ship);
  }

  /** More shields count for less the more a ship has, and for nothing as the match ends. */
  shieldWorth(ship: SalvageShip, more: number): number {
    const ample = this.style.ampleShields * this.config.ship.startShields;
    const need = Math.min(1, ample / (ship.shields + more / 2), this.crossingsLeft / 2);
    return this.style.hoardPrice * need * more;
  }

  /** The less time is left, the fewer good shots will come. Fuel that cannot be fired is worthless. */
  private ammunitionWorth(fuel: number): number {
    const fireable = (this.turnsLeft - 1) * beamCost(this.config.laser.maxLength, this.config);
    const chances = Math.min(1, (1 + this.crossingsLeft) / (1 + this.style.ampleCrossings));
    return chances * this.style.fuelPrice * Math.min(fuel, fireable / 2);
  }

  private usefulness(ship: SalvageShip): number {
    const { hullPrice, haulShare } = this.style;
    const hauling = haulShare * this.tripsAhead(ship) * ship.cargoCapacity;
    return ship.cargo + hauling + hullPrice * Math.min(1, this.crossingsLeft);
  }

  /** The loads that a ship can expect to bring in, for lack of time or of vinyl. */
  private tripsAhead({ cargoCapacity }: SalvageShip): number {
    const share = this.vinylToCome / (this.fleet.length + this.enemies.length);
    return cargoCapacity > 0 ? Math.min(share / cargoCapacity, this.crossingsLeft) : 0;
  }
}

export function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

/** The item with the highest score, if there is any item. */
export function best<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  let [leader, highest]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest || leader === undefined) [leader, highest] = [item, score];
  }
  return leader;
}
