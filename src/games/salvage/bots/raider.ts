import type { Command } from "../orders.ts";
import type { SalvageShip } from "../state.ts";
import { fleetOf, ordersFor, type BuiltInBot } from "./context.ts";
import { bestShot } from "./gunner.ts";
import { claim, haulersTank, planHauls, repairs } from "./hauling.ts";
import { Pilot } from "./pilot.ts";
import { ammunition, besiege, canRaid } from "./siege.ts";

/** One ship in this many is all tank and no hold. */
const GUNSHIP_EVERY = 4;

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
