import { NORMAL } from "../components/intelligence.ts";
import { IDLING, RUNNING, WALKING } from "../components/motion.ts";
import { BLOCK_ROWS, eachBlock } from "../ecs/hot-loop.ts";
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
    for (const population of populations)
      eachBlock(population, (block) => wander(forage, block, tick));
  },
});

/** Those whose thought is due. They are listed first, since no CPU could guess a branch on that. */
const thinkers = new Int32Array(BLOCK_ROWS);

function wander(forage: Forage, block: Population<"wandering">, tick: Tick): void {
  const { alive, commanded, mode, motion, nextThinkTick } = forage.agents;
  const { settings, first, end } = block;
  const { radius, maxWaitTicks, startChance, stopChance, changePaceChance } = settings.wandering;
  const { number: now, random } = tick;
  let count = 0;
  for (let row = first; row < end; row++) {
    thinkers[count] = row;
    count += +(mode[row] === NORMAL) & +(now >= nextThinkTick[row]);
  }
  for (let i = 0; i < count; i++) {
    const row = thinkers[i];
    if (!alive[row] || commanded[row]) continue;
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
