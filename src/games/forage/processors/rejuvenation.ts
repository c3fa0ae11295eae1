import { RESTING } from "../components/motion.ts";
import { defineProcessor } from "../engine/processor.ts";
import { gain } from "../world/energy.ts";
import type { Agents, Population } from "../world/live.ts";

/** A resting agent slowly regains energy. */
export const rejuvenation = defineProcessor({
  name: "rejuvenation",
  needs: ["vitality", "rejuvenation"],
  after: ["metabolism"],
  causes: ["rest"],
  run({ agents }, populations, { ledger }) {
    for (const population of populations) {
      ledger.post(population.account, "rest", restore(agents, population));
    }
  },
});

function restore(agents: Agents, population: Population<"vitality" | "rejuvenation">): number {
  const { alive, motion, restFactor } = agents;
  const { settings, first, end } = population;
  const { restorePerTick } = settings.rejuvenation;
  let gained = 0;
  for (let row = first; row < end; row++) {
    if (motion[row] !== RESTING || !alive[row]) continue;
    gained += gain(agents, population, row, restorePerTick.at(row) * (restFactor?.[row] ?? 1));
  }
  return gained;
}
