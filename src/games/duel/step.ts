import { ageBlasts, scorchShips } from "./rules/blasts.ts";
import { firePhaser, ram, takeDamage } from "./rules/combat.ts";
import { takeOrders } from "./rules/commands.ts";
import type { DuelEvent } from "./events.ts";
import { squaredDistance, type Duel, type DuelTurn } from "./world/live.ts";
import type { DuelOrders } from "./orders.ts";
import { closeBooks, flyShip } from "./rules/ships.ts";
import { batterShips } from "./rules/storm.ts";
import { flyTorpedoes } from "./rules/torpedoes.ts";

export function step(duel: Duel, orders: readonly DuelOrders[], turn: DuelTurn): DuelEvent[] {
  duel.events = [];
  takeOrders(duel, orders, turn);
  for (let substep = 1; substep <= turn.substeps; substep++) {
    playSubstep(duel, substep);
    turn.endSubstep(substep);
  }
  for (const ship of duel.ships) closeBooks(ship, turn);
  return duel.events;
}

function playSubstep(duel: Duel, substep: number): void {
  const first = duel.ships[0];
  const second = duel.ships[1];
  const wereTouching = squaredDistance(first, second) < duel.rates.ramSquared;
  flyShip(duel, first, substep);
  flyShip(duel, second, substep);
  ageBlasts(duel);
  flyTorpedoes(duel, substep);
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
