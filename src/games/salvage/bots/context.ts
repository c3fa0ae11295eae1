import type { BotContext } from "../../../core/bot.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageEvent } from "../events.ts";
import type { Command, SalvageOrders, ShipOrder } from "../orders.ts";
import type { SalvageShip, SalvageState } from "../state.ts";

export type SalvageContext = BotContext<SalvageConfig, SalvageState, SalvageOrders, SalvageEvent>;
export type BuiltInBot = (context: SalvageContext) => SalvageOrders;
/** All that steering and aiming need of a context. */
export type Outlook = Pick<SalvageContext, "state" | "player" | "config">;

/** The bot's own ships. In turn 0 they are as they will be once fitted out with these tanks. */
export function fleetOf(
  { state, player, config }: Outlook,
  tankOf: (index: number) => number,
): SalvageShip[] {
  const fleet = state.ships.filter(({ team }) => team === player);
  if (state.turn > 0) return fleet;
  return fleet.map((ship, index) => {
    const fuel = tankOf(index);
    return { ...ship, fuel, fuelCapacity: fuel, cargoCapacity: config.ship.totalCapacity - fuel };
  });
}

/** Leaves out what is 0, and ships with nothing to do, which keeps a replay small and readable. */
export function ordersFor(
  fleet: readonly SalvageShip[],
  { state }: Outlook,
  steer: (ship: SalvageShip) => Command,
  charge: (ship: SalvageShip) => number,
): SalvageOrders {
  const ships: ShipOrder[] = [];
  for (const ship of fleet) {
    const { thrust, turn, laser } = steer(ship);
    const shield = charge(ship);
    if (!thrust && !turn && !laser && !shield && state.turn > 0) continue;
    const order: ShipOrder = { id: ship.id };
    if (thrust) order.thrust = thrust;
    if (turn) order.turn = turn;
    if (shield) order.shield = shield;
    if (laser) order.laser = laser;
    if (state.turn === 0) order.fuelCapacity = ship.fuelCapacity;
    ships.push(order);
  }
  return ships.length > 0 ? { ships } : {};
}
