import type { BotContext } from "../../../core/bot.ts";
import type { DuelConfig } from "../config.ts";
import type { DuelEvent } from "../events.ts";
import type { DuelOrders } from "../orders.ts";
import type { DuelState, DuelTorpedo } from "../state.ts";

export type DuelContext = BotContext<DuelConfig, DuelState, DuelOrders, DuelEvent>;
export type DuelBot = (context: DuelContext) => DuelOrders;

export function ownTorpedoes({ state, player }: DuelContext): DuelTorpedo[] {
  return state.torpedoes.filter(({ owner }) => owner === player);
}

export function canLaunch(context: DuelContext): boolean {
  const { launchCost, maxActive } = context.config.torpedo;
  const { energy } = context.state.ships[context.player];
  return energy >= launchCost && ownTorpedoes(context).length < maxActive;
}
