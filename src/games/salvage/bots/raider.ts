import type { SalvageConfig } from "../config.ts";
import { beamShieldLoss } from "../helpers/gunnery.ts";
import { CREEP } from "../helpers/intercept.ts";
import type { Command } from "../orders.ts";
import { longestBeam } from "../physics/beams.ts";
import type { SalvageShip } from "../state.ts";
import { launchJump } from "../world/bodies.ts";
import { distanceBetween } from "../world/space.ts";
import { fleetOf, ordersFor, type BuiltInBot, type SalvageContext } from "./context.ts";
import { bestShot, isGoodRaid } from "./gunner.ts";
import { claim, haulersTank, planHauls, repairs } from "./hauling.ts";
import { Pilot } from "./pilot.ts";

/** One ship in this many is all tank and no hold. */
const GUNSHIP_EVERY = 4;
/** The fuel that a ship does not fire, as a share of its hull's mass. */
const GETAWAY_FUEL = 0.06;

/**
 * Hauls as `gatherer` does, but its gunships, and any hauler without work, lay siege to the enemy's
 * station. They burn its vinyl, and destroy the laden ships that come home to it.
 */
export const raider: BuiltInBot = (context) => {
  const { state, player, config } = context;
  const lasersPay = canRaid(config.ship.totalCapacity, config);
  const fleet = fleetOf(context, (index) =>
    lasersPay && index % GUNSHIP_EVERY === GUNSHIP_EVERY - 1
      ? config.ship.totalCapacity
      : haulersTank(config),
  );
  const pilot = new Pilot(state, config);
  const hauls = planHauls(fleet, context);
  const unarmed = fleet.filter(
    (ship) => !hauls.has(ship) && !canRaid(ammunition(ship, config), config),
  );
  const supplies = claim("uranium", unarmed, context);

  function command(ship: SalvageShip): Command {
    const target = hauls.get(ship) ?? supplies.get(ship)?.asteroid;
    if (target) return pilot.flyTo(ship, target);
    if (unarmed.includes(ship)) return pilot.flyTo(ship, state.stations[player]);
    return bestShot(ship, ammunition(ship, config), context) ?? besiege(ship, pilot, context);
  }
  return ordersFor(fleet, context, command, (ship) => repairs(ship, config));
};

function ammunition({ fuel }: SalvageShip, config: SalvageConfig): number {
  return Math.max(0, fuel - GETAWAY_FUEL * config.ship.hullMass);
}

/** Whether this much fuel is worth firing at a station from where a launch puts a ship. */
function canRaid(fuel: number, config: SalvageConfig): boolean {
  return isGoodRaid(longestBeam(fuel, config), launchJump(config) + config.ship.radius, config);
}

/** Docks at the enemy's station, safe from harm, and backs out of it when there is vinyl to burn. */
function besiege(ship: SalvageShip, pilot: Pilot, { state, config }: SalvageContext): Command {
  const station = state.stations[1 - ship.team];
  const isInside = ship.docked && distanceBetween(ship, station, config) < config.station.radius;
  if (!isInside) return pilot.flyTo(ship, station);
  const hasLoot = station.vinyl >= beamShieldLoss(config.laser.maxLength, 0, config) / 4;
  return hasLoot ? { thrust: -CREEP * config.world.maxSpeed } : {};
}
