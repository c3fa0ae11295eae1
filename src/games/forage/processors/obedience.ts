import type { Command } from "../world/commands.ts";
import { NORMAL } from "../components/intelligence.ts";
import { IDLING, RESTING, RUNNING, WALKING } from "../components/motion.ts";
import { defineProcessor } from "../ecs/processor.ts";
import { NONE } from "../ecs/table.ts";
import type { Agents, Forage, Population } from "../world/live.ts";

/** The Decision step of agents who have an order, and the hand-back when an order has ended. */
export const obedience = defineProcessor({
  name: "obedience",
  needs: ["vitality"],
  after: ["regrowth"],
  run(forage, populations, { commands, substep }) {
    const { agents, tribes } = forage;
    if (tribes.length === 0) return;
    if (substep === 1) for (const population of populations) resumeAutopilot(agents, population);
    for (const command of commands) {
      if (!agents.alive[command.agent]) continue;
      if (substep === 1) takeUp(agents, command);
      if (command.order.do === "harvest") approach(forage, command.agent);
    }
  },
});

function resumeAutopilot(agents: Agents, { first, end }: Population): void {
  const { alive, commanded, mode, motion } = agents;
  for (let row = first; row < end; row++) {
    const dozing = motion[row] === RESTING && mode[row] === NORMAL;
    if (dozing && alive[row] && !commanded[row]) motion[row] = IDLING;
  }
}

function takeUp(agents: Agents, { agent, order, target }: Command): void {
  agents.target[agent] = target;
  if (order.do === "walk" || order.do === "run") {
    agents.motion[agent] = order.do === "walk" ? WALKING : RUNNING;
    agents.destinationX[agent] = order.x;
    agents.destinationY[agent] = order.y;
  } else {
    agents.motion[agent] = RESTING;
  }
}

function approach({ agents, resources, foods }: Forage, row: number): void {
  const food = agents.target[row];
  agents.motion[row] = RESTING;
  if (food === NONE || resources.amount[food] === 0) {
    agents.target[row] = NONE;
    return;
  }
  const dx = resources.x[food] - agents.x[row];
  const dy = resources.y[food] - agents.y[row];
  const { harvestRadius } = foods[resources.blueprint[food]];
  if (dx * dx + dy * dy <= harvestRadius * harvestRadius) return;
  agents.motion[row] = WALKING;
  agents.destinationX[row] = resources.x[food];
  agents.destinationY[row] = resources.y[food];
}
