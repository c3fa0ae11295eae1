import type { DuelConfig } from "../config.ts";
import type { DuelBlast } from "../state.ts";
import { squaredDistance, type Duel, type Ship } from "../world/live.ts";
import { EPSILON, type Rates } from "../world/rates.ts";

/** A blast grows, holds and fades. */
export function blastRadius(ageSeconds: number, blast: DuelConfig["blast"]): number {
  const { radius, growSeconds, holdSeconds, fadeSeconds } = blast;
  const secondsLeft = growSeconds + holdSeconds + fadeSeconds - ageSeconds;
  if (secondsLeft <= 0) return 0;
  if (ageSeconds < growSeconds) return (radius * ageSeconds) / growSeconds;
  if (secondsLeft < fadeSeconds) return (radius * secondsLeft) / fadeSeconds;
  return radius;
}

export function ageBlasts({ blasts, rates }: Duel, substeps: number): void {
  for (let i = 0; i < blasts.length; i++) {
    let { age } = blasts[i];
    for (let aged = 0; aged < substeps; aged++) age += rates.dt;
    blasts[i].age = age;
    if (age + EPSILON >= rates.blastLifeSeconds) blasts.splice(i--, 1);
  }
}

export function scorchShips(duel: Duel, substep: number): void {
  const { blasts, ships, rates } = duel;
  for (let i = 0; i < blasts.length; i++) {
    const blast = blasts[i];
    for (let player = 0; player < 2; player++) {
      const inside = isInside(blast, ships[player], rates);
      if (inside) scorch(duel, ships[player], blast.damage * rates.blastShare, substep);
    }
  }
}

/** Repeats the last sub-step's scorching, for a ship that outlasts it and crosses no blast's edge. */
export function keepScorching({ blasts, rates }: Duel, ship: Ship, substeps: number): void {
  const { scorch } = ship;
  if (scorch === null || ship.shields <= 0) return;
  const around = blasts.filter((blast) => isInside(blast, ship, rates));
  for (let i = 0; i < substeps; i++) {
    let due = 0;
    for (const { damage } of around) {
      scorch.damage += damage * rates.blastShare;
      due += damage * rates.blastShare;
    }
    ship.shields -= due;
  }
}

function isInside(blast: DuelBlast, ship: Ship, { config }: Rates): boolean {
  const radius = blastRadius(blast.age, config.blast);
  return squaredDistance(blast, ship) < radius * radius;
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
