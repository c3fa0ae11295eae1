import type { BotContext } from "../../../core/bot.ts";
import type { ForageConfig } from "../config.ts";
import type { ForageEvent } from "../events.ts";
import type { ForageOrders } from "../orders.ts";
import type { ForageAgent, ForageState } from "../state.ts";

export type ForageContext = BotContext<ForageConfig, ForageState, ForageOrders, ForageEvent>;
export type BuiltInBot = (context: ForageContext) => ForageOrders;

// As shares of an agent's capacity.
const HUNGRY_BELOW = 0.98;
const SATED_ABOVE = 0.99;

/** The living agents of a tribe, who are the ones that take its orders. */
export function livingAgents({ agents }: ForageState, tribe: number): ForageAgent[] {
  return agents.filter((agent) => agent.alive && agent.tribe === tribe);
}

/** Survival mode neither idles nor wanders, so a thrifty autopilot hardly ever leaves it. */
export function alwaysHungry({ state, player, config }: ForageContext): ForageOrders {
  const species = new Set(state.agents.map(({ blueprint }) => blueprint));
  const capacities = [...species].map((name) => config.blueprints[name].vitality?.maxEnergy ?? 0);
  const capacity = Math.min(...capacities);
  const lowEnergy = HUNGRY_BELOW * capacity;
  if (species.size === 0 || state.tribes[player].policy.lowEnergy === lowEnergy) return {};
  return { policy: { lowEnergy, safeEnergy: SATED_ABOVE * capacity, trips: "worthwhile" } };
}
