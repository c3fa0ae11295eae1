import { squaredDistance, type Duel, type Torpedo } from "../world/live.ts";
import { EPSILON } from "../world/rates.ts";

/** Plays the torpedoes' part of some sub-steps. Only in the last, `substep`, can a flight end. */
export function flyTorpedoes(duel: Duel, substep: number, substeps: number): void {
  const { torpedoes, rates } = duel;
  const elapsedSeconds = substep * rates.dt + EPSILON;
  for (let i = 0; i < torpedoes.length; i++) {
    const torpedo = torpedoes[i];
    fly(torpedo, rates.torpedoStride, substeps);
    const enemy = duel.ships[1 - torpedo.owner];
    if (squaredDistance(torpedo, enemy) < rates.hitSquared && enemy.shields > 0)
      hit(duel, torpedo, substep);
    else if (torpedo.energy <= EPSILON) fizzle(duel, torpedo, substep);
    else if (elapsedSeconds >= torpedo.fuseSeconds) detonate(duel, torpedo, substep);
    else continue;
    torpedoes.splice(i--, 1);
  }
}

function fly(torpedo: Torpedo, stride: number, substeps: number): void {
  const { radians, cos, sin, cost } = torpedo.swing;
  let { x, y, heading, facingX, facingY, energy } = torpedo;
  for (let i = 0; i < substeps; i++) {
    if (radians !== 0) {
      const turnedX = facingX * cos - facingY * sin;
      facingY = facingX * sin + facingY * cos;
      facingX = turnedX;
      heading += radians;
    }
    x += facingX * stride;
    y += facingY * stride;
    energy -= cost;
  }
  torpedo.x = x;
  torpedo.y = y;
  torpedo.heading = heading;
  torpedo.facingX = facingX;
  torpedo.facingY = facingY;
  torpedo.energy = energy > 0 ? energy : 0;
}

function hit(duel: Duel, { id, owner, x, y, energy }: Torpedo, substep: number): void {
  const damage = energy * duel.rates.config.torpedo.damagePerEnergy;
  duel.ships[1 - owner].damageDue += damage;
  duel.events.push({ type: "hit", substep, player: owner, torpedo: id, x, y, damage });
}

function fizzle(duel: Duel, { id, owner, x, y }: Torpedo, substep: number): void {
  duel.events.push({ type: "fizzle", substep, player: owner, torpedo: id, x, y });
}

function detonate(duel: Duel, { id, owner, x, y, energy }: Torpedo, substep: number): void {
  const damage = energy * duel.rates.config.torpedo.damagePerEnergy;
  duel.blasts.push({ owner, x, y, age: 0, damage });
  duel.events.push({ type: "detonation", substep, player: owner, torpedo: id, x, y, damage });
}
