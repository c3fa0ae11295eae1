import type { Duel, DuelTurn, Ship } from "../world/live.ts";
import { EPSILON, type Rates, type Stride, type Swing } from "../world/rates.ts";

/** Plays a ship's part of some sub-steps, which end with `last`. */
export function flyShip(duel: Duel, ship: Ship, last: number, substeps: number): void {
  if (ship.shields <= 0) return;
  coolPhaser(ship, substeps, duel.rates);
  for (let left = substeps; left > 0; left--) {
    const paid = payForMotion(ship, left, duel.rates);
    move(ship, ship.stride, ship.swing, paid, duel.rates);
    left -= paid;
    if (left > 0) stall(duel, ship, last - left + 1);
  }
}

function coolPhaser(ship: Ship, substeps: number, { dt }: Rates): void {
  let cooldown = ship.phaserCooldown;
  for (let i = 0; i < substeps && cooldown > EPSILON; i++) cooldown -= dt;
  ship.phaserCooldown = cooldown > EPSILON ? cooldown : 0;
}

/**
 * In each sub-step a ship pays, and then regains some energy. This stops after the first for which
 * it cannot pay, and returns how many it did pay for.
 */
function payForMotion(ship: Ship, substeps: number, rates: Rates): number {
  const cost = motionCost(ship);
  const { regen, energyCapacity: capacity } = rates;
  let { energy, regained } = ship;
  let paid = 0;
  while (paid < substeps) {
    let left = energy - cost;
    const canPay = left >= -EPSILON;
    if (left <= 0) left = canPay ? 0 : energy;
    energy = left + regen < capacity ? left + regen : capacity;
    regained += energy - left;
    if (!canPay) break;
    paid += 1;
  }
  ship.energy = energy;
  ship.regained = regained;
  ship.paidSubsteps += paid;
  return paid;
}

export function motionCost({ stride, swing }: Ship): number {
  return stride.cost + swing.cost;
}

/** In each sub-step a ship turns, moves from its new heading, and is held inside the rim. */
function move(ship: Ship, stride: Stride, swing: Swing, substeps: number, rates: Rates): void {
  const { ahead, left } = stride;
  const { radians, cos, sin } = swing;
  const { rimRadius } = rates;
  let { x, y, heading, facingX, facingY } = ship;
  for (let i = 0; i < substeps; i++) {
    const turnedX = facingX * cos - facingY * sin;
    facingY = facingX * sin + facingY * cos;
    facingX = turnedX;
    heading += radians;
    x += facingX * ahead - facingY * left;
    y += facingY * ahead + facingX * left;
    if (x * x + y * y <= rimRadius * rimRadius) continue;
    const scale = rimRadius / Math.sqrt(x * x + y * y);
    x *= scale;
    y *= scale;
  }
  ship.x = x;
  ship.y = y;
  ship.heading = heading;
  ship.facingX = facingX;
  ship.facingY = facingY;
}

function stall(duel: Duel, ship: Ship, substep: number): void {
  // It stays where it is, unless that is beyond the rim.
  move(ship, duel.rates.strides.stop, duel.rates.shipSwings.none, 1, duel.rates);
  if (ship.stall === null) {
    ship.stall = { type: "stall", substep, player: ship.player, substeps: 0 };
    duel.events.push(ship.stall);
  }
  ship.stall.substeps += 1;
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
