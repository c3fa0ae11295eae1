// The work that every team needs done: fetching vinyl, bringing it home, and finding fuel.
import type { SalvageConfig } from "../config.ts";
import type { Located } from "../helpers/motion.ts";
import { thrustPrice } from "../physics/flight.ts";
import type { Material, SalvageShip } from "../state.ts";
import { leavesPieces, PIECES } from "../world/bodies.ts";
import { claimAsteroids, RESERVE, type Claim } from "./claims.ts";
import type { Outlook } from "./context.ts";

/** Shares of a ship's room: what the hold usually takes, and the most that it may. */
const HOLD = { usual: 0.67, most: 0.85 };
/** A ship is low on fuel when it can reverse its course no more often than this. */
const REVERSALS_IN_HAND = 4;

const NO_CLAIMS: ReadonlyMap<SalvageShip, Claim> = new Map();

/** The tank that leaves a hold for a whole number of asteroids, or else of their fragments. */
export function haulersTank(config: SalvageConfig): number {
  const room = config.ship.totalCapacity;
  let piece = config.asteroid.startMass;
  while (piece > HOLD.most * room && leavesPieces(piece, config)) piece /= PIECES;
  return Math.max(0, room - piece * Math.max(1, Math.floor((HOLD.usual * room) / piece)));
}

function isLowOnFuel(ship: SalvageShip, config: SalvageConfig): boolean {
  const reversal = 2 * config.world.maxSpeed * thrustPrice(ship, config);
  return ship.fuel < Math.min(REVERSALS_IN_HAND * reversal, RESERVE * ship.fuelCapacity);
}

export function claim(
  material: Material,
  ships: readonly SalvageShip[],
  { state, config }: Outlook,
): ReadonlyMap<SalvageShip, Claim> {
  if (ships.length === 0) return NO_CLAIMS;
  const asteroids = state.asteroids.filter((asteroid) => asteroid.material === material);
  return asteroids.length > 0 ? claimAsteroids(ships, asteroids, config) : NO_CLAIMS;
}

/** Where each ship that has hauling to do should go. The rest are free for other work. */
export function planHauls(
  fleet: readonly SalvageShip[],
  context: Outlook,
): Map<SalvageShip, Located> {
  const { state, player, config } = context;
  const { size, maxSpeed, maxTurns } = config.world;
  const turnsToSpare = maxTurns - state.turn - size / Math.SQRT2 / maxSpeed;
  const thirsty = fleet.filter((ship) => ship.cargo === 0 && isLowOnFuel(ship, config));
  const uranium = claim("uranium", thirsty, context);
  const able = fleet.filter((ship) =>
    ship.cargo > 0 ? !isLowOnFuel(ship, config) : !uranium.has(ship),
  );
  const vinyl = claim("vinyl", able, context);

  const hauls = new Map<SalvageShip, Located>();
  for (const ship of fleet) {
    const next = uranium.get(ship) ?? vinyl.get(ship);
    const goesHome = ship.cargo > 0 && !ship.docked && (!next || next.turns > turnsToSpare);
    if (goesHome) hauls.set(ship, state.stations[player]);
    else if (next) hauls.set(ship, next.asteroid);
  }
  return hauls;
}

/** The fuel that a ship can use without being stranded. */
export function spareFuel({ fuel, fuelCapacity }: SalvageShip): number {
  return Math.max(0, fuel - RESERVE * fuelCapacity);
}

/** The `shield` order that mends what a ship has lost, out of its spare fuel. */
export function repairs(ship: SalvageShip, config: SalvageConfig): number {
  return Math.min(spareFuel(ship), Math.max(0, config.ship.startShields - ship.shields));
}
