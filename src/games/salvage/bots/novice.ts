import { interceptCourse } from "../helpers/intercept.ts";
import type { Located } from "../helpers/motion.ts";
import type { SalvageShip } from "../state.ts";
import { fits } from "../world/bodies.ts";
import { distanceBetween } from "../world/space.ts";
import { fleetOf, ordersFor, type BuiltInBot } from "./context.ts";
import { haulersTank } from "./hauling.ts";

/**
 * A first attempt. Each ship fetches the nearest vinyl, one asteroid at a time, whoever else is
 * after it. It flies at half speed, and never refuels, fires or looks where it is going.
 */
export const novice: BuiltInBot = (context) => {
  const { state, player, config } = context;
  const slowed = { ...config, world: { ...config.world, maxSpeed: config.world.maxSpeed / 2 } };
  const vinyl = state.asteroids.filter(({ material }) => material === "vinyl");
  function targetOf(ship: SalvageShip): Located {
    const wanted = vinyl.filter((asteroid) => ship.cargo === 0 && fits(ship, asteroid));
    const range = (body: Located): number => distanceBetween(ship, body, config);
    return wanted.sort((a, b) => range(a) - range(b)).at(0) ?? state.stations[player];
  }
  return ordersFor(
    fleetOf(context, () => haulersTank(config)),
    context,
    (ship) => interceptCourse(ship, targetOf(ship), slowed).order,
    () => 0,
  );
};
