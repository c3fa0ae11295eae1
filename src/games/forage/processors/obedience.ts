import { NORMAL } from "../components/intelligence.ts";
import { IDLING, RESTING, RUNNING, TOLD_TO_HARVEST, WALKING } from "../components/motion.ts";
import { NONE } from "../ecs/column.ts";
import { defineProcessor } from "../engine/processor.ts";
import type { Command } from "../world/commands.ts";
import type { Agents, Forage, Population } from "../world/live.ts";
import { walkTo } from "../world/steps.ts";
import { canReach } from "../world/trips.ts";

/** The Decision step of agents who have an order, and the hand-back when an order has ended. */
export const obedience = defineProcessor({
  name: "obedience",
  needs: ["vitality"],
  after: ["regrowth"],
  run(forage, populations, { commands, substep }) {
    const { agents, tribes } = forage;
    if (tribes.length === 0) return;
    if (substep === 1) {
      for (const population of populations) resumeAutopilot(agents, population);
      for (const command of commands) if (agents.alive[command.agent]) takeUp(agents, command);
    }
    for (const { first, end } of populations) {
      for (let row = first; row < end; row++) {
        if (agents.commanded[row] === TOLD_TO_HARVEST && agents.alive[row]) approach(forage, row);
      }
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

function takeUp(agents: Agents, { agent, order, target, prey }: Command): void {
  agents.target[agent] = target;
  if (agents.prey) agents.prey[agent] = prey;
  if (order.do === "walk" || order.do === "run") {
    agents.motion[agent] = order.do === "walk" ? WALKING : RUNNING;
    agents.destinationX[agent] = order.x;
    agents.destinationY[agent] = order.y;
  } else {
    agents.motion[agent] = RESTING;
  }
}

/** A hunter with prey rests here, and runs once the prey has moved. */
function approach(forage: Forage, row: number): void {
  const { agents, resources } = forage;
  const food = agents.target[row];
  agents.motion[row] = RESTING;
  if (food === NONE || resources.amount[food] === 0) agents.target[row] = NONE;
  else if (!canReach(forage, row, food)) walkTo(forage, row, food);
}
