import type { Duel, Ship } from "../world/live.ts";
import { EPSILON } from "../world/rates.ts";

export function ram(duel: Duel, substep: number): void {
  const damage = duel.rates.config.ship.ramDamage;
  for (const ship of duel.ships) {
    ship.damageDue += damage;
    duel.events.push({ type: "ram", substep, player: ship.player, damage });
  }
}

export function firePhaser(duel: Duel, ship: Ship, enemy: Ship, substep: number): void {
  const { beam } = ship;
  if (ship.phaserCooldown > 0 || ship.silenced) return;
  const dx = enemy.x - ship.x;
  const dy = enemy.y - ship.y;
  if (dx * dx + dy * dy > beam.rangeSquared) return;
  const range = Math.sqrt(dx * dx + dy * dy);
  if (dx * ship.facingX + dy * ship.facingY + EPSILON < range * beam.cosHalfArc) return;
  const { player, phaser } = ship;
  enemy.damageDue += beam.damage;
  ship.phaserCooldown = beam.cooldownSeconds;
  duel.events.push({ type: "shot", substep, player, phaser, range, damage: beam.damage });
}

export function takeDamage(duel: Duel, ship: Ship, substep: number): void {
  if (ship.damageDue === 0) return;
  ship.shields -= ship.damageDue;
  ship.damageDue = 0;
  if (ship.shields > EPSILON) return;
  ship.shields = 0;
  duel.events.push({ type: "death", substep, player: ship.player, x: ship.x, y: ship.y });
}
