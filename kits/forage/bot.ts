// A forage bot. `ergon rules forage` prints the rules and all the orders.
import type { Point } from "ergon-arena";
import { CellGrid, distanceBetween, livingAgents } from "ergon-arena/forage";
import type { AgentOrder, ForageBot } from "ergon-arena/forage";

/** An agent with more energy than this can afford a walk. */
const WELL_FED = 60;
/** About how far an agent walks in a turn. */
const STRIDE = 20;

// Ergon calls this once a turn. Variables outside it last until the match ends.
const bot: ForageBot = ({ state, player, config, draw }) => {
  const grid = new CellGrid(config);
  const wanted = state.cells.flatMap((owner, cell) =>
    owner === player ? [] : grid.centreOf(cell),
  );
  const agents: AgentOrder[] = [];

  // An agent takes each cell that it walks through, so send each to its own, a stride away.
  for (const agent of livingAgents(state, player)) {
    if (agent.energy <= WELL_FED) continue;
    const misfit = (cell: Point): number => Math.abs(distanceBetween(agent, cell) - STRIDE);
    const goal = wanted.sort((a, b) => misfit(a) - misfit(b)).shift();
    if (!goal) break;
    // Next, try choosing walks that end near food.
    agents.push({ id: agent.id, do: "walk", ...goal });
    // This goes into the replay, and so does log(…), which `ergon run --logs` prints.
    draw.line(agent, goal, "orange");
  }

  // The others are on autopilot. Thresholds this high keep them eating and resting, not wandering.
  return { agents, policy: { lowEnergy: 90, safeEnergy: 99 } };
};

export default bot;
