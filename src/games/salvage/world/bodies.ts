// Sizes, masses and stores.
import type { SalvageConfig } from "../config.ts";
import type { Material, SalvageAsteroid, SalvageShip, SalvageStation } from "../state.ts";

/** Amounts, and squared lengths, below this count as nothing. */
export const EPSILON = 1e-7;

/** A shattered asteroid and a burst of wreckage each make this many pieces. */
export const PIECES = 3;

export const STORE = { vinyl: "cargo", uranium: "fuel" } as const;

/** Hull, fuel and cargo, in tons. */
export function shipMass(ship: Pick<SalvageShip, "fuel" | "cargo">, config: SalvageConfig): number {
  return config.ship.hullMass + ship.fuel + ship.cargo;
}

/** The radius of an asteroid of this many tons. */
export function asteroidRadius(mass: number, { asteroid }: SalvageConfig): number {
  return asteroid.radiusBase + asteroid.radiusScale * Math.sqrt(mass);
}

export function capacityFor(ship: SalvageShip, material: Material): number {
  return material === "vinyl" ? ship.cargoCapacity : ship.fuelCapacity;
}

/** Whether the ship would take the asteroid aboard, and not crash into it. */
export function fits(
  ship: SalvageShip,
  { material, mass }: Pick<SalvageAsteroid, "material" | "mass">,
): boolean {
  const room =
    material === "vinyl" ? ship.cargoCapacity - ship.cargo : ship.fuelCapacity - ship.fuel;
  return mass <= room + EPSILON;
}

/** Whether a ship that touches this station docks there, and does not bounce off. */
export function canDock(
  ship: Pick<SalvageShip, "team">,
  station: SalvageStation,
  config: SalvageConfig,
): boolean {
  return ship.team === station.team || config.station.enemyShips === "dock";
}

/** The tons that beams can still take from a station: all that is not in its vault. */
export function burnableVinyl({ vinyl, vault = 0 }: SalvageStation): number {
  return vinyl - vault;
}

export function leavesPieces(mass: number, { asteroid }: SalvageConfig): boolean {
  return mass / PIECES >= asteroid.minMass;
}

/** How far from a station's centre a ship appears when it launches. */
export function launchJump({ station, ship }: SalvageConfig): number {
  return station.radius + 1.5 * ship.radius;
}
