import type { AgentOrder } from "../../../../src/games/forage/orders.ts";
import type { ForageAgent, ForagePolicy, ForageState } from "../../../../src/games/forage/state.ts";
import type { Draft } from "../../play/order-editor.ts";

/** Each agent's order stands until it is carried out, and then the autopilot takes over again. */
export interface TribePlan {
  agents: AgentOrder[];
  pace: "walk" | "run";
  policy?: ForagePolicy;
}

export type TribeDraft = Draft<ForageState, TribePlan>;

export function tribeOf({ state, player }: Pick<TribeDraft, "state" | "player">): ForageAgent[] {
  return state.agents.filter(({ tribe, alive }) => tribe === player && alive);
}

/** The whole tribe, until one agent has been chosen. */
export function commandedAgents(draft: TribeDraft): { agents: ForageAgent[]; name: string } {
  const tribe = tribeOf(draft);
  const own = tribe.find(({ id }) => draft.commanded === `agent ${id}`);
  return own
    ? { agents: [own], name: `agent ${own.id}` }
    : { agents: tribe, name: `the whole tribe (${tribe.length})` };
}

export function withOrders(
  plan: TribePlan,
  agents: ForageAgent[],
  order?: (agent: ForageAgent) => AgentOrder,
): TribePlan {
  const ids = new Set(agents.map(({ id }) => id));
  const others = plan.agents.filter(({ id }) => !ids.has(id));
  return { ...plan, agents: order ? [...others, ...agents.map(order)] : others };
}

export function stillStands(order: AgentOrder, { agents, resources }: ForageState): boolean {
  const agent = agents.find(({ id }) => id === order.id);
  if (!agent?.alive) return false;
  if (order.do === "harvest")
    return (
      resources.some(({ id, amount }) => id === order.target && amount > 0) ||
      agents.some(({ id, alive }) => id === order.target && alive)
    );
  return order.do === "rest" || Math.hypot(order.x - agent.x, order.y - agent.y) > 1e-6;
}
