import { ageBlasts, keepScorching, scorchShips } from "./rules/blasts.ts";
import { firePhaser, ram, takeDamage } from "./rules/combat.ts";
import { takeOrders } from "./rules/commands.ts";
import type { DuelEvent } from "./events.ts";
import { calmSubsteps } from "./world/calm.ts";
import { squaredDistance, type Duel, type DuelTurn } from "./world/live.ts";
import type { DuelOrders } from "./orders.ts";
import { closeBooks, flyShip } from "./rules/ships.ts";
import { batterShips } from "./rules/storm.ts";
import { flyTorpedoes } from "./rules/torpedoes.ts";

/** In a close fight, looking ahead after every sub-step would cost more than it saves. */
const BUSY_SUBSTEPS = 3;

export function step(duel: Duel, orders: readonly DuelOrders[], turn: DuelTurn): DuelEvent[] {
  duel.events = [];
  takeOrders(duel, orders, turn);
  for (let substep = 1, nextLook = 1; substep <= turn.substeps; substep++) {
    playSubstep(duel, substep);
    turn.endSubstep(substep);
    if (turn.isWatched || substep < nextLook) continue;
    const calm = Math.min(calmSubsteps(duel, substep), turn.substeps - substep);
    substep += calm;
    if (calm > 0) coast(duel, substep, calm);
    else nextLook = substep + BUSY_SUBSTEPS;
  }
  for (const ship of duel.ships) closeBooks(ship, turn);
  return duel.events;
}

function playSubstep(duel: Duel, substep: number): void {
  const first = duel.ships[0];
  const second = duel.ships[1];
  const wereTouching = squaredDistance(first, second) < duel.rates.ramSquared;
  moveBodies(duel, substep, 1);
  scorchShips(duel, substep);
  if (duel.rates.stormDamage > 0) batterShips(duel, substep);
  if (first.shields > 0 && second.shields > 0) {
    if (!wereTouching && squaredDistance(first, second) < duel.rates.ramSquared) ram(duel, substep);
    firePhaser(duel, first, second, substep);
    firePhaser(duel, second, first, substep);
  }
  takeDamage(duel, first, substep);
  takeDamage(duel, second, substep);
}

/** Plays calm sub-steps at once: bodies move, and a ship that is in a blast goes on burning. */
function coast(duel: Duel, last: number, substeps: number): void {
  for (const ship of duel.ships) keepScorching(duel, ship, substeps);
  moveBodies(duel, last, substeps);
}

function moveBodies(duel: Duel, last: number, substeps: number): void {
  flyShip(duel, duel.ships[0], last, substeps);
  flyShip(duel, duel.ships[1], last, substeps);
  ageBlasts(duel, substeps);
  flyTorpedoes(duel, last, substeps);
}
