import { IDLING, RUNNING, WALKING } from "../components/motion.ts";
import { BLOCK_ROWS } from "../ecs/hot-loop.ts";
import { defineKernel, spread } from "../engine/kernel.ts";
import { defineProcessor } from "../engine/processor.ts";
import type { Population } from "../world/live.ts";
import { advance } from "../world/steps.ts";

/** A walking or running agent goes straight toward its destination, and idles when it arrives. */
export const movement = defineProcessor({
  name: "movement",
  needs: ["vitality", "motion"],
  after: ["decision"],
  run(forage, populations) {
    for (const population of populations) spread(move, forage, population);
  },
});

/** They are listed first, since no CPU could guess a branch on who moves. */
const movers = new Int32Array(BLOCK_ROWS);

export const move = defineKernel("move", ({ agents, config }, block: Population<"motion">) => {
  const { alive, motion, moved, fleeing } = agents;
  const { settings, first, end } = block;
  const { walkSpeed, runSpeed } = settings.motion;
  moved.fill(0, first, end);
  let count = 0;
  for (let row = first; row < end; row++) {
    movers[count] = row;
    count += +(motion[row] === WALKING) | +(motion[row] === RUNNING);
  }
  for (let i = 0; i < count; i++) {
    const row = movers[i];
    if (!alive[row]) continue;
    const speed = (motion[row] === WALKING ? walkSpeed : runSpeed).at(row);
    // A flight has a direction and no end, so each of its ticks is one of running.
    if (advance(agents, row, speed, config.world) && !fleeing?.[row]) motion[row] = IDLING;
  }
});
