import type { Point } from "../../../core/shapes.ts";
import type { AgentOrder } from "../orders.ts";
import type { ForageAgent } from "../state.ts";
import { headingsFrom, sorties, Spoils, type Line } from "./champion/routes.ts";
import { distanceBetween } from "./distances.ts";
import { reserveFor } from "./reserve.ts";
import { alwaysHungry, livingAgents, type BuiltInBot, type ForageContext } from "./tactics.ts";

/** The energy that it pays for a free cell. A rival's is worth twice as much. */
const CELL_PRICE = 5.5;
/** With so many turns left it pays double, since energy is worth nothing after the match. */
const CLEARANCE_TURNS = 6;
/** The energy that it counts against a line that ends out of reach of food. */
const STRAYING = 35;

/** Greedy for ground: each agent takes the line that pays best right now. */
export const raider: BuiltInBot = (context) => {
  const spoils = new Spoils(context);
  const headings = headingsFrom(context.random());
  const agents = livingAgents(context.state, context.player);
  return {
    ...alwaysHungry(context),
    agents: agents.flatMap((agent) => raid(agent, headings, spoils, context) ?? []),
  };
};

function raid(
  agent: ForageAgent,
  headings: readonly Point[],
  spoils: Spoils,
  context: ForageContext,
): AgentOrder | undefined {
  const { ticksPerTurn, maxTurns } = context.config.match;
  const blueprint = context.config.blueprints[agent.blueprint];
  const firstTick = blueprint.metabolism?.[agent.motion] ?? 0;
  const spendable = agent.energy - firstTick - reserveFor(agent.blueprint, context);
  const price = CELL_PRICE * (1 + CLEARANCE_TURNS / (maxTurns - context.state.turn));
  const lines = (["walk", "run"] as const)
    .flatMap((pace) => sorties(agent, pace, headings, blueprint, ticksPerTurn))
    .filter((line) => line.costOf(ticksPerTurn) <= spendable);
  let best: { line: Line; ticks: number; end: Point; profit: number } | undefined;
  for (const line of lines) {
    spoils.follow(agent, line, (ticks, gain) => {
      const cost = line.costOf(ticks);
      const toBeat = best?.profit ?? 0;
      if (cost > spendable || gain * price - cost <= toBeat) return;
      const end = { x: agent.x + line.stepX * ticks, y: agent.y + line.stepY * ticks };
      const profit = gain * price - cost - (isNearFood(end, context) ? 0 : STRAYING);
      if (profit > toBeat) best = { line, ticks, end, profit };
    });
  }
  if (!best) return undefined;
  spoils.claim(agent, best.line, best.ticks);
  return best.line.orderTo(best.end);
}

function isNearFood(place: Point, { state, config }: ForageContext): boolean {
  return state.resources.some((food) => {
    const reach = config.blueprints[food.blueprint].harvestable?.harvestRadius ?? 0;
    return distanceBetween(place, food) <= reach;
  });
}
