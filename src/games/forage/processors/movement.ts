import { IDLING, RUNNING, WALKING } from "../components/motion.ts";
import { defineProcessor } from "../engine/processor.ts";
import type { Forage, Population } from "../world/live.ts";
import { advance } from "../world/steps.ts";

/** A walking or running agent goes straight toward its destination, and idles when it arrives. */
export const movement = defineProcessor({
  name: "movement",
  needs: ["vitality", "motion"],
  after: ["decision"],
  run(forage, populations) {
    for (const population of populations) move(forage, population);
  },
});

function move({ agents, config }: Forage, { settings, first, end }: Population<"motion">): void {
  const { alive, motion, moved, fleeing } = agents;
  const { walkSpeed, runSpeed } = settings.motion;
  moved.fill(0, first, end);
  for (let row = first; row < end; row++) {
    const state = motion[row];
    if ((state !== WALKING && state !== RUNNING) || !alive[row]) continue;
    const speed = (state === WALKING ? walkSpeed : runSpeed).at(row);
    // A flight has a direction and no end, so each of its ticks is one of running.
    if (advance(agents, row, speed, config.world) && !fleeing?.[row]) motion[row] = IDLING;
  }
}
