import type { BotContext } from "../../../core/bot.ts";
import type { ForageConfig } from "../config.ts";
import type { ForageEvent } from "../events.ts";
import type { ForageOrders } from "../orders.ts";
import type { ForageAgent, ForageState } from "../state.ts";

export type ForageContext = BotContext<ForageConfig, ForageState, ForageOrders, ForageEvent>;
export type BuiltInBot = (context: ForageContext) => ForageOrders;

/** The living agents of a tribe, who are the ones that take its orders. */
export function livingAgents({ agents }: ForageState, tribe: number): ForageAgent[] {
  return agents.filter((agent) => agent.alive && agent.tribe === tribe);
}
