import { hotLoop } from "../ecs/hot-loop.ts";
import { defineKernel, spread } from "../engine/kernel.ts";
import { defineProcessor } from "../engine/processor.ts";
import type { Forage, Population, SharedForage } from "../world/live.ts";

/** Each resource counts its own ticks below its maximum, and regrows one unit at a time. */
export const regrowth = defineProcessor({
  name: "regrowth",
  needs: ["harvestable"],
  after: ["harvesting"],
  run(forage, populations) {
    if (isTooCold(forage)) return;
    for (const population of populations) spread(regrow, forage, population);
  },
});

function isTooCold({ config, globals: { temperature = Infinity } }: Forage): boolean {
  return temperature <= (config.climate?.growsAboveDegrees ?? -Infinity);
}

export const regrow = defineKernel(
  "regrow",
  hotLoop((forage: SharedForage) => (foods: Population<"harvestable">) => {
    const { amount, growthTicks } = forage.resources;
    const { blueprint, first, end } = foods;
    const { maxAmount, regrowTicks } = blueprint.harvestable;
    if (regrowTicks === 0) return;
    for (let row = first; row < end; row++) {
      if (amount[row] >= maxAmount || ++growthTicks[row] < regrowTicks) continue;
      amount[row]++;
      growthTicks[row] = 0;
    }
  }),
);
