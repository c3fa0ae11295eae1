// Checks the players' orders against the world, and turns them into commands for single rows.
import type { Turn } from "../../../core/contract.ts";
import type { ComponentName } from "../components/index.ts";
import { TOLD_TO_HARVEST, UNDER_ORDERS } from "../components/motion.ts";
import { describeWalls, isInside } from "../config/populations.ts";
import type { ForageConfig } from "../config.ts";
import { NONE } from "../ecs/column.ts";
import { rowOf, runOf } from "../ecs/table.ts";
import type { Forage, Population } from "./live.ts";
import type { AgentOrder, ForageOrders } from "../orders.ts";
import { amended, policyFault } from "./policy.ts";
import { foodRow } from "./rows.ts";
import type { ForagePolicy } from "../state.ts";

export type ForageTurn = Turn<ForageConfig>;

/** Its rows hold in the first tick of the turn only. */
export interface Command {
  agent: number;
  order: AgentOrder;
  /** The row of the resource to harvest, or NONE. */
  target: number;
  /** The row of the agent to hunt, or NONE. */
  prey: number;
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
      const agent = rowOf(forage.agents, forage.agentPopulations, order.id);
      const population = runOf(forage.agentPopulations, agent);
      const command = { agent, order, ...goalOf(forage, order, population) };
      const fault = population
        ? (agentFault(forage, tribe, command, population) ?? goalFault(forage, command, population))
        : `there is no agent ${order.id}.`;
      if (fault) {
        turn.reject(tribe, ["agents", index], fault);
      } else {
        forage.agents.commanded[agent] = order.do === "harvest" ? TOLD_TO_HARVEST : UNDER_ORDERS;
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

function goalOf(
  forage: Forage,
  order: AgentOrder,
  population?: Population,
): Pick<Command, "target" | "prey"> {
  if (order.do !== "harvest") return { target: NONE, prey: NONE };
  const { agents, agentPopulations } = forage;
  const prey = population?.blueprint.hunting ? rowOf(agents, agentPopulations, order.target) : NONE;
  return { target: foodRow(forage, order.target), prey };
}

function agentFault(
  { agents }: Forage,
  tribe: number,
  { agent, order, prey }: Command,
  population: Population,
): string | undefined {
  if (population.tribe !== tribe) return `agent ${order.id} belongs to tribe ${population.tribe}.`;
  if (!agents.alive[agent]) return `agent ${order.id} is dead.`;
  if (agents.commanded[agent]) return `agent ${order.id} already has an order.`;
  const needs = prey === NONE ? NEEDS[order.do] : (["intelligence"] as const);
  const lacking = needs.find((need) => !population.blueprint[need]);
  return lacking && `agent ${order.id} cannot ${order.do}: ${population.name} has no ${lacking}.`;
}

function goalFault(forage: Forage, command: Command, population: Population): string | undefined {
  const { order } = command;
  const { world } = forage.config;
  if (order.do === "rest") return undefined;
  if (order.do === "harvest") return dietFault(forage, command, order.target, population);
  if (isInside(world, order.x, order.y)) return undefined;
  return `(${order.x}, ${order.y}) is outside ${describeWalls(world)}.`;
}

function dietFault(
  { agents, agentPopulations, resourcePopulations }: Forage,
  { agent, target, prey }: Command,
  id: number,
  { name, blueprint }: Population,
): string | undefined {
  const goal = runOf(resourcePopulations, target) ?? runOf(agentPopulations, prey);
  if (!goal) return `there is no resource${blueprint.hunting ? " or agent" : ""} ${id}.`;
  const eats = blueprint.intelligence?.eats?.includes(goal.name) ?? prey === NONE;
  if (!eats) return `${name} does not eat ${goal.name}.`;
  if (prey === agent) return `agent ${id} cannot hunt itself.`;
  return prey === NONE || agents.alive[prey] ? undefined : `agent ${id} is dead.`;
}
