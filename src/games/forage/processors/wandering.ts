import { NORMAL } from "../components/intelligence.ts";
import { IDLING, RUNNING, WALKING } from "../components/motion.ts";
import { defineProcessor, type Tick } from "../engine/processor.ts";
import type { Forage, Population } from "../world/live.ts";
import { stroll } from "../world/steps.ts";

/**
 * The Decision step in normal mode. It comes before `appetite`, so an agent that has just grown
 * hungry is overruled, and one that recovers thinks only in the next tick.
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
  const { settings, first, end } = population;
  const { radius, maxWaitTicks, startChance, stopChance, changePaceChance } = settings.wandering;
  const { number: now, random } = tick;
  for (let row = first; row < end; row++) {
    if (mode[row] !== NORMAL || now < nextThinkTick[row] || !alive[row] || commanded[row]) continue;
    nextThinkTick[row] = now + 1 + Math.floor(random() * maxWaitTicks.at(row));
    if (motion[row] === WALKING || motion[row] === RUNNING) {
      if (random() < stopChance.at(row)) motion[row] = IDLING;
      else if (random() < changePaceChance.at(row))
        motion[row] = motion[row] === WALKING ? RUNNING : WALKING;
    } else if (random() < startChance.at(row)) {
      stroll(forage, row, radius.at(row), random);
    }
  }
}
