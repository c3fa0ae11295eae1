// What a beam would hit, and whether it pays.
import { beamFrom, findTarget, longestBeam, type Target } from "../beams.ts";
import type { SalvageConfig } from "../config.ts";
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
