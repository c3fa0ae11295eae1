// Shares the asteroids out, so that no two ships of a team chase the same one.
import type { SalvageConfig } from "../config.ts";
import { rendezvous } from "../helpers/intercept.ts";
import { driftOf, timeToTouch } from "../helpers/motion.ts";
import type { SalvageAsteroid, SalvageShip } from "../state.ts";
import { asteroidRadius, capacityFor, fits, leavesPieces, shipMass } from "../world/bodies.ts";
import type { Moving } from "../world/space.ts";

/** Breaking an asteroid yields nothing until a fragment is caught. */
const RAM_DELAY_TURNS = 12;
/** Were all the ships of a large fleet to weigh up every asteroid, a turn would take seconds. */
export const SQUADRON_SHIPS = 8;
/** The share of its tank that a ship keeps to fly on, so that only the rest can take uranium. */
export const RESERVE = 0.25;

export interface Claim {
  ship: SalvageShip;
  asteroid: SalvageAsteroid;
  turns: number;
}

/** Each ship's asteroid. The soonest meeting is settled first, and the rest choose from what is left. */
export function claimAsteroids(
  ships: readonly SalvageShip[],
  asteroids: readonly SalvageAsteroid[],
  config: SalvageConfig,
): Map<SalvageShip, Claim> {
  const claims = new Map<SalvageShip, Claim>();
  const taken = new Set<SalvageAsteroid>();
  for (const bid of bidsFor(ships, asteroids, config).sort((a, b) => a.turns - b.turns)) {
    if (claims.has(bid.ship) || taken.has(bid.asteroid)) continue;
    claims.set(bid.ship, bid);
    taken.add(bid.asteroid);
  }
  return claims;
}

/** A large fleet splits into squadrons by id, and each bids only for its share of the asteroids. */
function bidsFor(
  ships: readonly SalvageShip[],
  asteroids: readonly SalvageAsteroid[],
  config: SalvageConfig,
): Claim[] {
  // A power of two seldom changes, so that ships keep their asteroids from turn to turn.
  let count = 1;
  while (count * SQUADRON_SHIPS < ships.length) count *= 2;
  const squadrons = Array.from({ length: count }, (): SalvageShip[] => []);
  for (const ship of ships) squadrons[ship.id % count].push(ship);
  const manned = squadrons.filter((squadron) => squadron.length > 0);

  const bids: Claim[] = [];
  for (const asteroid of asteroids) {
    const drift = driftOf(asteroid, config);
    for (const ship of manned[asteroid.id % manned.length]) {
      const delay = fits(ship, asteroid) ? 0 : ramDelay(ship, asteroid, config);
      if (delay === Infinity) continue;
      bids.push({ ship, asteroid, turns: delay + turnsToMeet(ship, asteroid, drift, config) });
    }
  }
  return bids;
}

function turnsToMeet(
  ship: SalvageShip,
  asteroid: SalvageAsteroid,
  drift: Moving,
  config: SalvageConfig,
): number {
  const { turns } = rendezvous(ship, drift, 1, config);
  const reach = config.ship.radius + asteroidRadius(asteroid.mass, config);
  // A ship that is about to arrive would have flown past by the time that it had turned.
  return ship.docked ? turns : Math.min(turns, timeToTouch(ship, drift, reach, 2, config));
}

/** An asteroid that could never come aboard is worth ramming, by a ship that can take the blow. */
function ramDelay(ship: SalvageShip, asteroid: SalvageAsteroid, config: SalvageConfig): number {
  const { material, mass } = asteroid;
  const room = capacityFor(ship, material) * (material === "uranium" ? 1 - RESERVE : 1);
  if (mass <= room || room < config.asteroid.minMass || !leavesPieces(mass, config))
    return Infinity;
  const own = shipMass(ship, config);
  const headOn = ((2 * own * mass) / (own + mass)) * 2 * config.world.maxSpeed;
  return ship.cargo === 0 && ship.shields * config.damage.perShield > 1.5 * headOn
    ? RAM_DELAY_TURNS
    : Infinity;
}
