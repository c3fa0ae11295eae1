import { defineProcessor } from "../engine/processor.ts";
import type { Forage, Population, Resources } from "../world/live.ts";

/** Each resource counts its own ticks below its maximum, and regrows one unit at a time. */
export const regrowth = defineProcessor({
  name: "regrowth",
  needs: ["harvestable"],
  after: ["harvesting"],
  run(forage, populations) {
    if (isTooCold(forage)) return;
    for (const population of populations) regrow(forage.resources, population);
  },
});

function isTooCold({ config, globals: { temperature = Infinity } }: Forage): boolean {
  return temperature <= (config.climate?.growsAboveDegrees ?? -Infinity);
}

function regrow(
  { amount, growthTicks }: Resources,
  { blueprint, first, end }: Population<"harvestable">,
): void {
  const { maxAmount, regrowTicks } = blueprint.harvestable;
  if (regrowTicks === 0) return;
  for (let row = first; row < end; row++) {
    if (amount[row] >= maxAmount || ++growthTicks[row] < regrowTicks) continue;
    amount[row]++;
    growthTicks[row] = 0;
  }
}
