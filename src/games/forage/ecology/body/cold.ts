import type { ForageConfig } from "../../config.ts";
import { highest } from "../../config/ranges.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { burn } from "../../world/energy.ts";

export const cold = defineProcessor({
  name: "cold",
  needs: ["vitality", "metabolism"],
  after: ["upkeep"],
  when: feelsCold,
  columns: { coldRate: { type: Float64Array, transient: true } },
  causes: ["cold"],
  rule:
    "An agent in the open burns coldPerDegree in every tick for each degree below comfortDegrees, " +
    "and a trip's cost includes that.",
  run({ agents, globals: { temperature = Infinity } }, populations, tick) {
    const { alive, coldRate, sheltered } = agents;
    for (const population of populations) {
      const { comfortDegrees, coldPerDegree } = population.settings.metabolism;
      if (!comfortDegrees || !coldPerDegree) continue;
      let burnt = 0;
      for (let row = population.first; row < population.end; row++) {
        if (!alive[row]) continue;
        coldRate[row] = coldPerDegree.at(row) * Math.max(0, comfortDegrees.at(row) - temperature);
        if (coldRate[row] > 0 && !sheltered?.[row])
          burnt += burn(agents, population, row, coldRate[row], tick);
      }
      tick.ledger.post(population.account, "cold", -burnt);
    }
  },
});

export function feelsCold({ blueprints }: ForageConfig): boolean {
  return Object.values(blueprints).some((each) => highest(each, "metabolism.coldPerDegree") > 0);
}
