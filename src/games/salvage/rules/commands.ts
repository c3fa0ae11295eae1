// Which orders stand, and what is left of them once they are clamped.
import { clamp, cos, signedAngle, sin } from "../../../core/determinism/math.ts";
import type { SalvageConfig } from "../config.ts";
import type { Command, SalvageOrders, ShipOrder } from "../orders.ts";
import { longestBeam } from "../physics/beams.ts";
import { turnCost } from "../physics/flight.ts";
import { STORE } from "../world/bodies.ts";
import type { Ship } from "../world/entities.ts";
import type { Salvage, SalvageTurn } from "../world/live.ts";

export function takeOrders(
  world: Salvage,
  orders: readonly SalvageOrders[],
  turn: SalvageTurn,
): void {
  for (const ship of world.ships) clearOrder(ship);
  for (let team = 0; team < orders.length; team++) {
    const { ships = [] } = orders[team];
    for (let index = 0; index < ships.length; index++) {
      takeOrder(world, ships[index], team, index, turn);
    }
  }
}

function clearOrder(ship: Ship): void {
  ship.thrust = ship.spin = ship.charge = ship.laser = 0;
  ship.jettison = null;
  ship.ordered = ship.launched = false;
}

function takeOrder(
  world: Salvage,
  order: ShipOrder,
  team: number,
  index: number,
  turn: SalvageTurn,
): void {
  const ship = world.shipsById.get(order.id);
  if (ship?.team !== team || ship.ordered || hasTwoManoeuvres(order)) {
    turn.reject(team, ["ships", index], whyRejected(order, ship, team, world.config));
    return;
  }
  if (order.fuelCapacity !== undefined) {
    if (world.turn === 0) {
      turn.ledger.post(team, "fitOut", fitOut(ship, order.fuelCapacity, world.config));
    } else {
      turn.reject(team, ["ships", index, "fuelCapacity"], "can be chosen in turn 0 only.");
    }
  }
  applyCommand(ship, order, world.config);
}

export function hasTwoManoeuvres({ thrust, turn, jettison }: Command): boolean {
  return (thrust ? 1 : 0) + (turn ? 1 : 0) + (jettison?.mass ? 1 : 0) > 1;
}

function whyRejected(
  { id }: ShipOrder,
  ship: Ship | undefined,
  team: number,
  config: SalvageConfig,
): string {
  const first = team * config.ship.count;
  const last = first + config.ship.count - 1;
  if (!ship && id >= first && id <= last) return `names ship ${id}, which has been destroyed.`;
  if (ship?.team !== team) {
    const yours = first === last ? `Your ship is ${first}` : `Your ships are ${first} to ${last}`;
    return `names ${id}, which is not a ship of yours. ${yours}.`;
  }
  if (ship.ordered) return `is a second order for ship ${id}. The first stands.`;
  return "has more than one of thrust, turn and jettison. Give one of them.";
}

/** Splits the ship into tank and hold, fills the tank, and returns the fuel that it gained. */
function fitOut(ship: Ship, fuelCapacity: number, config: SalvageConfig): number {
  const before = ship.fuel;
  ship.fuel = ship.fuelCapacity = clamp(fuelCapacity, 0, config.ship.totalCapacity);
  ship.cargoCapacity = config.ship.totalCapacity - ship.fuelCapacity;
  return ship.fuel - before;
}

/** Clamps each part on its own, against the whole tank. */
export function applyCommand(ship: Ship, command: Command, config: SalvageConfig): void {
  const { thrust, turn, jettison, shield, laser } = command;
  ship.ordered = true;
  if (thrust) {
    ship.thrust = Math.min(Math.abs(thrust), config.ship.maxThrust);
    ship.pushX = Math.sign(thrust) * cos(ship.heading);
    ship.pushY = Math.sign(thrust) * sin(ship.heading);
  }
  if (turn) ship.spin = clampTurn(ship, signedAngle(turn), config);
  if (shield) ship.charge = Math.max(0, shield);
  if (ship.docked) return;
  if (laser) ship.laser = clamp(laser, 0, longestBeam(ship.fuel, config));
  if (jettison) {
    const mass = Math.min(jettison.mass, ship[STORE[jettison.material]]);
    if (mass >= config.asteroid.minMass) ship.jettison = { material: jettison.material, mass };
  }
}

function clampTurn(ship: Ship, radians: number, config: SalvageConfig): number {
  if (ship.docked || turnCost(ship, radians, config) <= ship.fuel) return radians;
  // As in MechMania IV, this angle costs twice what the tank holds, and is cut short as it is flown.
  const allowed = Math.sqrt((2 * ship.fuel) / turnCost(ship, 1, config));
  return Math.sign(radians) * Math.min(Math.PI, allowed);
}
