import { collide } from "./collisions.ts";
import { takeOrders } from "./commands.ts";
import type { SalvageEvent } from "./events.ts";
import { driftAsteroids } from "./flight.ts";
import { fireLasers } from "./lasers.ts";
import { settle, type Salvage, type SalvageTurn } from "./live.ts";
import type { SalvageOrders } from "./orders.ts";
import { flyShips, postFlightFuel } from "./ships.ts";

export function step(
  world: Salvage,
  orders: readonly SalvageOrders[],
  turn: SalvageTurn,
): SalvageEvent[] {
  world.events = turn.wantsEvents ? [] : null;
  takeOrders(world, orders, turn);
  for (let substep = 1; substep <= turn.substeps; substep++) {
    world.substep = substep;
    driftAsteroids(world.asteroids, world.config);
    flyShips(world, turn);
    collide(world, turn);
    settle(world);
    if (substep === world.config.world.subSteps) fireLasers(world, turn);
    turn.endSubstep(substep);
  }
  for (const ship of world.ships) postFlightFuel(ship, turn);
  return world.events ?? [];
}
