// One ship's turn, flown by the rules' own functions as if nothing else were in the world.
import type { SalvageConfig } from "../config.ts";
import type { Command } from "../orders.ts";
import { payForBeam } from "../physics/beams.ts";
import { capShip, flyShip } from "../physics/flight.ts";
import { hasTwoManoeuvres, applyCommand } from "../rules/commands.ts";
import { chargeShields, jettison } from "../rules/stores.ts";
import type { SalvageShip } from "../state.ts";
import { copyShip, liveShip } from "../world/entities.ts";

/** The ship after one turn of an order, unless it meets something. `fuelCapacity` is not applied. */
export function forecastShip(
  from: SalvageShip,
  order: Command,
  config: SalvageConfig,
): SalvageShip {
  const ship = liveShip(from);
  if (!hasTwoManoeuvres(order)) applyCommand(ship, order, config);
  capShip(ship, config);
  if (ship.jettison) jettison(ship, ship.jettison.material, ship.jettison.mass, config);
  chargeShields(ship, config);
  for (let substep = 1; substep <= config.world.subSteps; substep++) flyShip(ship, substep, config);
  payForBeam(ship, ship.laser, config);
  return copyShip(ship);
}

/** The tons of fuel that an order will really take, with the clamps and the governor. */
export function fuelCost(ship: SalvageShip, order: Command, config: SalvageConfig): number {
  return ship.fuel - forecastShip(ship, order, config).fuel;
}
