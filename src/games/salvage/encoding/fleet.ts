import { claimAsteroids, SQUADRON_SHIPS, type Claim } from "../bots/claims.ts";
import type { Outlook } from "../bots/context.ts";
import type { SalvageConfig } from "../config.ts";
import type { Material, SalvageShip } from "../state.ts";
import { distanceBetween } from "../world/space.ts";

/** A smaller fleet leaves slots empty, so that one policy fits every preset. */
const LEAST_SLOTS = 4;

export function slotCount({ ship }: SalvageConfig): number {
  return Math.max(LEAST_SLOTS, ship.count);
}

/** A ship's place in its own fleet, from 0. It keeps it when others are destroyed. */
export function slotOf({ id, team }: SalvageShip, { ship }: SalvageConfig): number {
  return id - team * ship.count;
}

/**
 * Gives each ship an asteroid of its own, while they last. Squadrons choose in the order of their
 * slots, since the bots' way of dividing a large fleet goes by ids, which differ between the seats.
 */
export function shareOut(
  material: Material,
  ships: readonly SalvageShip[],
  { state, config }: Outlook,
): Map<SalvageShip, Claim> {
  const claims = new Map<SalvageShip, Claim>();
  const left = new Set(state.asteroids.filter((asteroid) => asteroid.material === material));
  for (let first = 0; first < ships.length && left.size > 0; first += SQUADRON_SHIPS) {
    const squadron = ships.slice(first, first + SQUADRON_SHIPS);
    for (const [ship, claim] of claimAsteroids(squadron, [...left], config)) {
      claims.set(ship, claim);
      left.delete(claim.asteroid);
    }
  }
  return claims;
}

/** A docked ship can be neither hit nor rammed, and so does not count. */
export function nearestEnemy(
  ship: SalvageShip,
  { state, config }: Outlook,
): SalvageShip | undefined {
  let nearest: SalvageShip | undefined;
  let least = Infinity;
  for (const other of state.ships) {
    if (other.team === ship.team || other.docked) continue;
    const distance = distanceBetween(ship, other, config);
    if (distance >= least) continue;
    nearest = other;
    least = distance;
  }
  return nearest;
}
