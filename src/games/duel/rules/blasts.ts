import type { DuelConfig } from "../config.ts";
import { squaredDistance, type Duel, type Ship } from "../world/live.ts";
import { EPSILON } from "../world/rates.ts";

/** A blast grows, holds and fades. */
export function blastRadius(ageSeconds: number, blast: DuelConfig["blast"]): number {
  const { radius, growSeconds, holdSeconds, fadeSeconds } = blast;
  const secondsLeft = growSeconds + holdSeconds + fadeSeconds - ageSeconds;
  if (secondsLeft <= 0) return 0;
  if (ageSeconds < growSeconds) return (radius * ageSeconds) / growSeconds;
  if (secondsLeft < fadeSeconds) return (radius * secondsLeft) / fadeSeconds;
  return radius;
}

export function ageBlasts({ blasts, rates }: Duel): void {
  for (let i = 0; i < blasts.length; i++) {
    blasts[i].age += rates.dt;
    if (blasts[i].age + EPSILON >= rates.blastLifeSeconds) blasts.splice(i--, 1);
  }
}

export function scorchShips(duel: Duel, substep: number): void {
  const { blasts, ships, rates } = duel;
  for (let i = 0; i < blasts.length; i++) {
    const blast = blasts[i];
    const radius = blastRadius(blast.age, rates.config.blast);
    for (let player = 0; player < 2; player++) {
      const inside = squaredDistance(blast, ships[player]) < radius * radius;
      if (inside) scorch(duel, ships[player], blast.damage * rates.blastShare, substep);
    }
  }
}

function scorch(duel: Duel, ship: Ship, damage: number, substep: number): void {
  if (ship.shields <= 0) return;
  if (ship.scorch === null) {
    ship.scorch = { type: "scorch", substep, player: ship.player, damage: 0 };
    duel.events.push(ship.scorch);
  }
  ship.scorch.damage += damage;
  ship.damageDue += damage;
}
