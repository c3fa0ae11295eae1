import { pick } from "../../../core/determinism/random.ts";
import type { AgentOrder } from "../orders.ts";
import type { ForageAgent } from "../state.ts";
import { livingAgents, type BuiltInBot, type ForageContext } from "./tactics.ts";

const ORDER_CHANCE = 0.1;

/** Gives any legal order to a few of its agents, and leaves the rest on autopilot. */
export const random: BuiltInBot = (context) => ({
  agents: livingAgents(context.state, context.player)
    .filter(() => context.random() < ORDER_CHANCE)
    .map((agent) => pick(context.random, choicesFor(agent, context))),
});

function choicesFor({ id, blueprint }: ForageAgent, context: ForageContext): AgentOrder[] {
  const { config, state, random: draw } = context;
  const { motion, rejuvenation, intelligence } = config.blueprints[blueprint];
  const choices: AgentOrder[] = [{ id, do: "rest" }];
  if (motion) {
    const place = { x: draw() * config.world.width, y: draw() * config.world.height };
    choices.push({ id, do: "walk", ...place }, { id, do: "run", ...place });
  }
  if (rejuvenation && intelligence && state.resources.length > 0) {
    choices.push({ id, do: "harvest", target: pick(draw, state.resources).id });
  }
  return choices;
}
