import { fleetOf, ordersFor, type BuiltInBot } from "./context.ts";
import { claim, haulersTank, planHauls, repairs, spareFuel } from "./hauling.ts";
import { Pilot } from "./pilot.ts";

/**
 * Races for the vinyl and never fires. Once it is all in, its ships turn the uranium into shields,
 * so that an enemy cannot turn it into beams, and then they go home.
 */
export const gatherer: BuiltInBot = (context) => {
  const { state, player, config } = context;
  const fleet = fleetOf(context, () => haulersTank(config));
  const pilot = new Pilot(state, config);
  const hauls = planHauls(fleet, context);
  const idle = fleet.filter((ship) => !hauls.has(ship));
  const hoards = claim("uranium", idle, context);
  const vinylIsIn = state.asteroids.every(({ material }) => material !== "vinyl");
  const home = state.stations[player];
  return ordersFor(
    fleet,
    context,
    (ship) => pilot.flyTo(ship, hauls.get(ship) ?? hoards.get(ship)?.asteroid ?? home),
    (ship) => (vinylIsIn && !hauls.has(ship) ? spareFuel(ship) : repairs(ship, config)),
  );
};
