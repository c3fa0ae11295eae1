// How a ship burns the vinyl in the enemy's station.
import type { SalvageConfig } from "../config.ts";
import { beamShieldLoss } from "../helpers/gunnery.ts";
import { CREEP } from "../helpers/intercept.ts";
import type { Command } from "../orders.ts";
import { longestBeam } from "../physics/beams.ts";
import type { SalvageShip } from "../state.ts";
import { launchJump } from "../world/bodies.ts";
import { distanceBetween } from "../world/space.ts";
import type { Outlook } from "./context.ts";
import { isGoodRaid } from "./gunner.ts";
import type { Pilot } from "./pilot.ts";

/** The fuel that a ship does not fire, as a share of its hull's mass. */
const GETAWAY_FUEL = 0.06;

export function ammunition({ fuel }: SalvageShip, config: SalvageConfig): number {
  return Math.max(0, fuel - GETAWAY_FUEL * config.ship.hullMass);
}

/** Whether this much fuel is worth firing at a station from where a launch puts a ship. */
export function canRaid(fuel: number, config: SalvageConfig): boolean {
  return isGoodRaid(longestBeam(fuel, config), launchJump(config) + config.ship.radius, config);
}

/** Docks at the enemy's station, safe from harm, and backs out of it when there is vinyl to burn. */
export function besiege(ship: SalvageShip, pilot: Pilot, { state, config }: Outlook): Command {
  const station = state.stations[1 - ship.team];
  const isInside = ship.docked && distanceBetween(ship, station, config) < config.station.radius;
  if (!isInside) return pilot.flyTo(ship, station);
  const hasLoot = station.vinyl >= beamShieldLoss(config.laser.maxLength, 0, config) / 4;
  return hasLoot ? { thrust: -CREEP * config.world.maxSpeed } : {};
}
