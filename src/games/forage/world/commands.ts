// Checks the players' orders against the world, and turns them into commands for single rows.
import type { Turn } from "../../../core/contract.ts";
import type { ComponentName } from "../components/index.ts";
import { describeWalls, isInside } from "../config/populations.ts";
import type { ForageConfig } from "../config.ts";
import { NONE, rowOf } from "../ecs/table.ts";
import type { Cause, Forage, Population } from "./live.ts";
import type { AgentOrder, ForageOrders } from "../orders.ts";
import { amended, policyFault } from "./policy.ts";
import type { ForagePolicy } from "../state.ts";

export type ForageTurn = Turn<ForageConfig, Cause>;

export interface Command {
  agent: number;
  order: AgentOrder;
  /** The row of the resource to harvest, or NONE. */
  target: number;
}

const NEEDS: Record<AgentOrder["do"], readonly ComponentName[]> = {
  rest: [],
  walk: ["motion"],
  run: ["motion"],
  harvest: ["rejuvenation", "intelligence"],
};

export function takeOrders(
  forage: Forage,
  orders: readonly ForageOrders[],
  turn: ForageTurn,
): Command[] {
  const commands: Command[] = [];
  if (orders.length > 0) forage.agents.commanded.fill(0);
  orders.forEach(({ policy, agents = [] }, tribe) => {
    if (policy) changePolicy(forage, tribe, policy, turn);
    agents.forEach((order, index) => {
      const agent = rowOf(forage.agents, order.id);
      const target = order.do === "harvest" ? rowOf(forage.resources, order.target) : NONE;
      const command = { agent, order, target };
      const fault = agentFault(forage, tribe, command) ?? goalFault(forage, command);
      if (fault) {
        turn.reject(tribe, ["agents", index], fault);
      } else {
        forage.agents.commanded[agent] = 1;
        commands.push(command);
      }
    });
  });
  return commands;
}

function changePolicy(
  forage: Forage,
  tribe: number,
  changes: ForagePolicy,
  turn: ForageTurn,
): void {
  const policy = amended(forage.tribes[tribe].policy, changes);
  const fault = policyFault(forage, tribe, policy);
  if (fault) turn.reject(tribe, ["policy"], fault);
  else forage.tribes[tribe].policy = policy;
}

function agentFault(forage: Forage, tribe: number, { agent, order }: Command): string | undefined {
  const population = populationOf(forage, agent);
  if (!population) return `there is no agent ${order.id}.`;
  if (population.tribe !== tribe) return `agent ${order.id} belongs to tribe ${population.tribe}.`;
  if (!forage.agents.alive[agent]) return `agent ${order.id} is dead.`;
  if (forage.agents.commanded[agent]) return `agent ${order.id} already has an order.`;
  const lacking = NEEDS[order.do].find((need) => !population.blueprint[need]);
  return lacking && `agent ${order.id} cannot ${order.do}: ${population.name} has no ${lacking}.`;
}

function goalFault({ config }: Forage, { order, target }: Command): string | undefined {
  if (order.do === "rest") return undefined;
  if (order.do === "harvest") {
    return target === NONE ? `there is no resource ${order.target}.` : undefined;
  }
  if (isInside(config.world, order.x, order.y)) return undefined;
  return `(${order.x}, ${order.y}) is outside ${describeWalls(config.world)}.`;
}

function populationOf(forage: Forage, row: number): Population | undefined {
  return forage.agentPopulations.find(({ first, end }) => row >= first && row < end);
}
