import { lengthOf } from "../../../core/determinism/math.ts";
import { IDLING, RUNNING, WALKING } from "../components/motion.ts";
import { defineProcessor } from "../ecs/processor.ts";
import type { Forage, Population } from "../world/live.ts";

/** A walking or running agent goes straight toward its destination, and idles when it arrives. */
export const movement = defineProcessor({
  name: "movement",
  needs: ["vitality", "motion"],
  after: ["decision"],
  run(forage, populations) {
    for (const population of populations) move(forage, population);
  },
});

function move({ agents, config }: Forage, { blueprint, first, end }: Population<"motion">): void {
  const { alive, motion, moved, x, y, destinationX, destinationY } = agents;
  const { width, height } = config.world;
  const { walkSpeed, runSpeed } = blueprint.motion;
  moved.fill(0, first, end);
  for (let row = first; row < end; row++) {
    const state = motion[row];
    if ((state !== WALKING && state !== RUNNING) || !alive[row]) continue;
    const speed = state === WALKING ? walkSpeed : runSpeed;
    const dx = destinationX[row] - x[row];
    const dy = destinationY[row] - y[row];
    const distance = lengthOf(dx, dy);
    if (distance <= speed) {
      x[row] = destinationX[row];
      y[row] = destinationY[row];
      motion[row] = IDLING;
    } else {
      // Rounding could carry a step that ends just short of a wall through it.
      x[row] = Math.max(0, Math.min(x[row] + (dx / distance) * speed, width));
      y[row] = Math.max(0, Math.min(y[row] + (dy / distance) * speed, height));
    }
    if (distance > 0 && speed > 0) moved[row] = 1;
  }
}
