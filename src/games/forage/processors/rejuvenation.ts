import { RESTING } from "../components/motion.ts";
import { defineProcessor } from "../ecs/processor.ts";
import type { Agents, Population } from "../world/live.ts";

/** A resting agent slowly regains energy. */
export const rejuvenation = defineProcessor({
  name: "rejuvenation",
  needs: ["vitality", "rejuvenation"],
  after: ["metabolism"],
  run({ agents }, populations, { ledger }) {
    for (const population of populations) {
      ledger.post(population.account, "rest", restore(agents, population));
    }
  },
});

function restore(
  { alive, energy, motion }: Agents,
  { blueprint, first, end }: Population<"vitality" | "rejuvenation">,
): number {
  const { maxEnergy } = blueprint.vitality;
  const { restorePerTick } = blueprint.rejuvenation;
  let gained = 0;
  for (let row = first; row < end; row++) {
    const before = energy[row];
    if (motion[row] !== RESTING || !alive[row] || before >= maxEnergy) continue;
    const after = Math.min(before + restorePerTick, maxEnergy);
    energy[row] = after;
    gained += after - before;
  }
  return gained;
}
