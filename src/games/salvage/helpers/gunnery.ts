// What a beam would hit, and whether it pays.
import type { SalvageConfig } from "../config.ts";
import {
  beamCost,
  beamDamage,
  beamFrom,
  beamLeft,
  findTarget,
  longestBeam,
} from "../physics/beams.ts";
import type { Target } from "../physics/beams.ts";
import type { SalvageShip, SalvageState } from "../state.ts";

/** What a beam from `ship` would hit if it were fired with every body where it is. */
export function beamTarget(
  state: Pick<SalvageState, "stations" | "ships" | "asteroids">,
  ship: SalvageShip,
  length: number,
  config: SalvageConfig,
): Target | null {
  const afforded = Math.min(length, longestBeam(ship.fuel, config));
  if (ship.docked || afforded <= 0) return null;
  return findTarget(beamFrom(ship, afforded), state, config);
}

/** The shields that a beam takes from a ship, or the tons of vinyl from a station. */
export function beamShieldLoss(length: number, distance: number, config: SalvageConfig): number {
  return beamDamage(length, distance, config) / config.damage.perShield;
}

/** The fuel that the target needs to mend a hit, for each ton that the beam cost. Above 1 it pays. */
export function exchangeRatio(length: number, distance: number, config: SalvageConfig): number {
  return length > 0 ? beamShieldLoss(length, distance, config) / beamCost(length, config) : 0;
}

/** The greatest distance at which a beam's exchange ratio is 1 or more, or 0 if there is none. */
export function breakEvenDistance(length: number, config: SalvageConfig): number {
  const { standoff } = config.laser;
  const best = exchangeRatio(length, Math.min(standoff, length), config);
  if (best < 1) return 0;
  const leftToBreakEven = beamLeft(length, Math.min(standoff, length), config) / best;
  return Math.min(length, standoff + length - leftToBreakEven);
}

/** The shortest beam that deals this much damage at a distance. It may be more than can be fired. */
export function beamLengthFor(damage: number, distance: number, config: SalvageConfig): number {
  const { damagePerLength, standoff } = config.laser;
  if (damage <= 0) return distance;
  return Math.max(distance, Math.abs(distance - standoff) + damage / damagePerLength);
}
