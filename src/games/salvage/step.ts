import type { SalvageEvent } from "./events.ts";
import type { SalvageOrders } from "./orders.ts";
import { collide } from "./physics/collisions.ts";
import { driftAsteroids } from "./physics/flight.ts";
import { takeOrders } from "./rules/commands.ts";
import { fireLasers } from "./rules/lasers.ts";
import { bringWave } from "./rules/resupply.ts";
import { flyShips, postFlightFuel } from "./rules/ships.ts";
import { flushBodies, type Salvage, type SalvageTurn } from "./world/live.ts";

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
    flushBodies(world);
    if (substep === world.config.world.subSteps) {
      fireLasers(world, turn);
      bringWave(world, turn);
    }
    turn.endSubstep(substep);
  }
  for (const ship of world.ships) postFlightFuel(ship, turn);
  return world.events ?? [];
}
