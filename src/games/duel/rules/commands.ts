// What happens before the first sub-step: orders become each body's plan for the turn.
import { figure } from "../../../core/wording.ts";
import { alignFacing, liveTorpedo, type Duel, type DuelTurn, type Ship } from "../world/live.ts";
import type { DuelOrders, TorpedoOrder } from "../orders.ts";
import { EPSILON } from "../world/rates.ts";
import type { Phaser } from "../state.ts";

const NO_ORDERS: DuelOrders = {};

export function takeOrders(duel: Duel, orders: readonly DuelOrders[], turn: DuelTurn): void {
  for (const torpedo of duel.torpedoes) {
    torpedo.swing = duel.rates.torpedoSwings.none;
    torpedo.fuseSeconds = Infinity;
    torpedo.guided = false;
  }
  for (const ship of duel.ships) {
    commandShip(duel, ship, ship.shields > 0 ? orders[ship.player] : NO_ORDERS, turn);
  }
  for (const ship of duel.ships) alignFacing(ship);
  for (const torpedo of duel.torpedoes) alignFacing(torpedo);
}

function commandShip(duel: Duel, ship: Ship, orders: DuelOrders, turn: DuelTurn): void {
  ship.stride = duel.rates.strides[orders.move ?? "stop"];
  ship.swing = duel.rates.shipSwings[orders.rotate ?? "none"];
  ship.silenced = false;
  if (orders.torpedoes) guideTorpedoes(duel, ship.player, orders.torpedoes, turn);
  if (orders.weapon === "torpedo") launchTorpedo(duel, ship, turn);
  if (orders.weapon === "wide" || orders.weapon === "focused")
    switchPhaser(duel, ship, orders.weapon);
}

function guideTorpedoes(duel: Duel, player: number, orders: TorpedoOrder[], turn: DuelTurn): void {
  for (let index = 0; index < orders.length; index++) {
    const refusal = guideTorpedo(duel, player, orders[index]);
    if (refusal) turn.reject(player, ["torpedoes", index], refusal);
  }
}

/** Says why, if the order cannot stand. */
function guideTorpedo(duel: Duel, player: number, order: TorpedoOrder): string | null {
  const { id, steer = "none", detonateAfter } = order;
  const { turnSeconds } = duel.rates.config.time;
  const torpedo = duel.torpedoes.find((flying) => flying.id === id && flying.owner === player);
  if (!torpedo) return `You had no torpedo with id ${id} in flight when the turn began.`;
  if (torpedo.guided) return `Torpedo ${id} already has an order.`;
  if (detonateAfter !== undefined && detonateAfter > turnSeconds) {
    return `detonateAfter must be at most ${turnSeconds}, not ${detonateAfter}.`;
  }
  torpedo.guided = true;
  torpedo.swing = duel.rates.torpedoSwings[steer];
  torpedo.fuseSeconds = detonateAfter ?? Infinity;
  return null;
}

function launchTorpedo(duel: Duel, ship: Ship, turn: DuelTurn): void {
  const { player, x, y, heading } = ship;
  const { launchCost, maxActive, energy } = turn.config.torpedo;
  if (ship.energy + EPSILON < launchCost) {
    turn.reject(
      player,
      ["weapon"],
      `A launch costs ${launchCost} energy, and you have ${figure(ship.energy)}.`,
    );
  } else if (duel.torpedoes.filter(({ owner }) => owner === player).length >= maxActive) {
    turn.reject(player, ["weapon"], `You may have at most ${maxActive} torpedoes in flight.`);
  } else {
    const paid = Math.min(launchCost, ship.energy);
    ship.energy -= paid;
    turn.ledger.post(player, "torpedo", -paid);
    const id = 2 * duel.turn + player;
    duel.torpedoes.push(liveTorpedo({ id, owner: player, x, y, heading, energy }, duel.rates));
    duel.events.push({ type: "launch", substep: 0, player, torpedo: id });
  }
}

function switchPhaser(duel: Duel, ship: Ship, phaser: Phaser): void {
  if (ship.phaser === phaser) return;
  ship.phaser = phaser;
  ship.beam = duel.rates.beams[phaser];
  ship.silenced = true;
  duel.events.push({ type: "switch", substep: 0, player: ship.player, phaser });
}
