import { rotate, type Duel, type DuelTurn, type Ship } from "../world/live.ts";
import { EPSILON, type Rates } from "../world/rates.ts";

export function flyShip(duel: Duel, ship: Ship, substep: number): void {
  if (ship.shields <= 0) return;
  const { rates } = duel;
  const cooldown = ship.phaserCooldown - rates.dt;
  ship.phaserCooldown = cooldown > EPSILON ? cooldown : 0;
  if (payForMotion(ship)) move(ship);
  else stall(duel, ship, substep);
  keepInsideRim(ship, rates);
  regenerate(ship, rates);
}

function payForMotion(ship: Ship): boolean {
  const left = ship.energy - (ship.stride.cost + ship.swing.cost);
  if (left < -EPSILON) return false;
  ship.energy = left > 0 ? left : 0;
  ship.paidSubsteps += 1;
  return true;
}

function move(ship: Ship): void {
  const { ahead, left } = ship.stride;
  rotate(ship, ship.swing);
  ship.x += ship.facingX * ahead - ship.facingY * left;
  ship.y += ship.facingY * ahead + ship.facingX * left;
}

function stall(duel: Duel, ship: Ship, substep: number): void {
  if (ship.stall === null) {
    ship.stall = { type: "stall", substep, player: ship.player, substeps: 0 };
    duel.events.push(ship.stall);
  }
  ship.stall.substeps += 1;
}

function keepInsideRim(ship: Ship, rates: Rates): void {
  const squared = ship.x * ship.x + ship.y * ship.y;
  if (squared <= rates.rimSquared) return;
  const scale = rates.config.arena.radius / Math.sqrt(squared);
  ship.x *= scale;
  ship.y *= scale;
}

function regenerate(ship: Ship, rates: Rates): void {
  const risen = ship.energy + rates.regen;
  const energy = risen < rates.config.ship.energy ? risen : rates.config.ship.energy;
  ship.regained += energy - ship.energy;
  ship.energy = energy;
}

/** Posts what the sub-steps added up, and clears the tallies for the next turn. */
export function closeBooks(ship: Ship, { ledger }: DuelTurn): void {
  ledger.post(ship.player, "move", -ship.paidSubsteps * ship.stride.cost);
  ledger.post(ship.player, "rotate", -ship.paidSubsteps * ship.swing.cost);
  ledger.post(ship.player, "regen", ship.regained);
  ship.paidSubsteps = 0;
  ship.regained = 0;
  ship.stall = null;
  ship.scorch = null;
  ship.storm = null;
}
