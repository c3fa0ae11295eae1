import { stormOf, type DuelConfig } from "../config.ts";
import type { Duel, Ship } from "../world/live.ts";

/** The radius of the storm's calm eye after so many turns, which need not be whole. */
export function eyeRadius(turns: number, config: DuelConfig): number {
  const { arena } = config;
  const storm = stormOf(config);
  const final = Math.min(storm.finalRadius, arena.radius);
  return final + (arena.radius - final) * Math.max(0, 1 - turns / storm.closingTurns);
}

export function batterShips(duel: Duel, substep: number): void {
  const { config, dt } = duel.rates;
  const radius = eyeRadius(duel.turn + (substep * dt) / config.time.turnSeconds, config);
  // A ship that is held on the rim can lie a rounding error beyond it.
  if (radius >= config.arena.radius) return;
  for (const ship of duel.ships) {
    const outside = ship.x * ship.x + ship.y * ship.y > radius * radius;
    if (outside && ship.shields > 0) batter(duel, ship, substep);
  }
}

function batter(duel: Duel, ship: Ship, substep: number): void {
  if (ship.storm === null) {
    ship.storm = { type: "storm", substep, player: ship.player, damage: 0 };
    duel.events.push(ship.storm);
  }
  ship.storm.damage += duel.rates.stormDamage;
  ship.damageDue += duel.rates.stormDamage;
}
