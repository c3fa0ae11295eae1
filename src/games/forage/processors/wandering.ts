import { clamp } from "../../../core/determinism/math.ts";
import { between } from "../../../core/determinism/random.ts";
import { NORMAL } from "../components/intelligence.ts";
import { IDLING, RUNNING, WALKING } from "../components/motion.ts";
import { defineProcessor, type Tick } from "../ecs/processor.ts";
import type { Forage, Population } from "../world/live.ts";

/**
 * The Decision step in normal mode. It comes before `decision`, which overrules it for an agent
 * that has just grown hungry, and whose recoveries it therefore sees only in the next tick.
 */
export const wandering = defineProcessor({
  name: "wandering",
  needs: ["vitality", "motion", "wandering"],
  after: ["obedience"],
  run(forage, populations, tick) {
    for (const population of populations) wander(forage, population, tick);
  },
});

function wander(forage: Forage, population: Population<"wandering">, tick: Tick): void {
  const { alive, commanded, mode, motion, nextThinkTick } = forage.agents;
  const { x, y, destinationX, destinationY } = forage.agents;
  const { width, height } = forage.config.world;
  const { blueprint, first, end } = population;
  const { radius, maxWaitTicks, startChance, stopChance, changePaceChance } = blueprint.wandering;
  const { number: now, random } = tick;
  for (let row = first; row < end; row++) {
    if (mode[row] !== NORMAL || now < nextThinkTick[row] || !alive[row] || commanded[row]) continue;
    nextThinkTick[row] = now + 1 + Math.floor(random() * maxWaitTicks);
    if (motion[row] === WALKING || motion[row] === RUNNING) {
      if (random() < stopChance) motion[row] = IDLING;
      else if (random() < changePaceChance)
        motion[row] = motion[row] === WALKING ? RUNNING : WALKING;
    } else if (random() < startChance) {
      motion[row] = WALKING;
      destinationX[row] = clamp(x[row] + between(random, -radius, radius), 0, width);
      destinationY[row] = clamp(y[row] + between(random, -radius, radius), 0, height);
    }
  }
}
