import type { ForageBlueprint } from "../components/index.ts";
import type { AgentOrder, ForageOrders } from "../orders.ts";
import type { ForageAgent } from "../state.ts";
import { distanceBetween } from "./distances.ts";
import { Ground } from "./sorties.ts";
import { alwaysHungry, livingAgents, type BuiltInBot, type ForageContext } from "./tactics.ts";

/** As a share of an agent's capacity. */
const BRIMMING_ABOVE = 0.95;
/** An agent with room for more energy waits for a sortie that gains this much per cell's length. */
const GOOD_GAIN = 1.3;
/** The gain that is worth giving up to end one cell's length nearer to food. */
const PULL_OF_FOOD = 0.3;

interface Pace {
  do: "run" | "walk";
  length: number;
  cost: number;
}

/**
 * Keeps its tribe resting and eating, which is cheap, and spends the energy on sorties: each agent
 * that can afford one takes the line that wins most ground and ends nearest to food.
 */
export const settler: BuiltInBot = (context) => {
  const { state, player, config } = context;
  const agents = livingAgents(state, player).sort((a, b) => b.energy - a.energy);
  const ground = new Ground(state.cells, player, config);
  return {
    ...thriftyPolicy(context),
    agents: agents.flatMap((agent) => planSortie(agent, ground, context) ?? []),
  };
};

function thriftyPolicy(context: ForageContext): ForageOrders {
  const { state, config } = context;
  const names = new Set(state.agents.map(({ blueprint }) => blueprint));
  const species = [...names].map((name) => config.blueprints[name]);
  // Where no sortie is ever affordable, wandering is the only way to take ground.
  if (!species.some((blueprint) => paceOf(blueprint, config.match.ticksPerTurn))) return {};
  return alwaysHungry(context);
}

function planSortie(
  agent: ForageAgent,
  ground: Ground,
  context: ForageContext,
): AgentOrder | undefined {
  const { state, config } = context;
  const { ticksPerTurn, cellSize } = config.match;
  const blueprint = config.blueprints[agent.blueprint];
  const pace = paceOf(blueprint, ticksPerTurn);
  if (!pace || agent.energy <= pace.cost) return undefined;

  const isBrimming = agent.energy > BRIMMING_ABOVE * capacityOf(blueprint);
  const leastGain = isBrimming ? 1 : (GOOD_GAIN * pace.length) / cellSize;
  const sorties = ground.sortiesFrom(agent, pace.length).filter(({ gain }) => gain >= leastGain);
  if (sorties.length === 0) return undefined;

  const reach = pace.length + (blueprint.intelligence?.senseRadius ?? 0);
  const food = state.resources.filter((r) => r.amount > 0 && distanceBetween(agent, r) <= reach);
  const merits = sorties.map(({ gain, end }) => {
    const toFood = food.reduce((least, r) => Math.min(least, distanceBetween(end, r)), reach);
    return gain - (PULL_OF_FOOD * toFood) / cellSize;
  });
  const { end } = sorties[merits.indexOf(Math.max(...merits))];
  ground.claim(agent, end, pace.length);
  return { id: agent.id, do: pace.do, ...end };
}

/** The faster pace that a well-fed agent can keep up for a whole turn, if either. */
function paceOf(blueprint: ForageBlueprint, ticks: number): Pace | undefined {
  const { runSpeed = 0, walkSpeed = 0 } = blueprint.motion ?? {};
  const { idling = 0, walking = 0, running = 0, resting = 0 } = blueprint.metabolism ?? {};
  // The tick before an order takes hold and the one after it ends are paid for too.
  const margin = 2 * Math.max(idling, walking, running, resting);
  const costAt = (rate: number): number => Math.max(rate, idling) * (ticks - 1) + margin;
  const paces: Pace[] = [
    { do: "run", length: runSpeed * ticks, cost: costAt(running) },
    { do: "walk", length: walkSpeed * ticks, cost: costAt(walking) },
  ];
  return paces.find(
    ({ length, cost }) => length > 0 && cost < BRIMMING_ABOVE * capacityOf(blueprint),
  );
}

function capacityOf({ vitality }: ForageBlueprint): number {
  return vitality?.maxEnergy ?? 0;
}
