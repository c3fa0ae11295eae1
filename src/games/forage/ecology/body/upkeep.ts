import { traitsOf } from "../../config/ranges.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { burn } from "../../world/energy.ts";
import type { PerAgent } from "../../ecs/per-agent.ts";
import { valueAt } from "../../../../core/data.ts";

export const upkeep = defineProcessor({
  name: "upkeep",
  needs: ["vitality", "heredity"],
  after: ["metabolism"],
  when: ({ blueprints }) =>
    Object.values(blueprints).some((each) =>
      Object.values(traitsOf(each)).some((t) => t.upkeep > 0),
    ),
  columns: { upkeepRate: { type: Float64Array, transient: true } },
  causes: ["upkeep"],
  rule: "Each heritable trait burns upkeep × its value in every tick, and a trip's cost includes that.",
  run({ agents }, populations, tick) {
    const { alive, upkeepRate } = agents;
    for (const population of populations) {
      const { blueprint, settings, first, end } = population;
      upkeepRate.fill(0, first, end);
      for (const [key, { upkeep: perUnit }] of Object.entries(blueprint.heredity.traits)) {
        const trait = valueAt(settings, key.split(".")) as PerAgent;
        for (let row = first; row < end; row++) upkeepRate[row] += perUnit * trait.at(row);
      }
      let burnt = 0;
      for (let row = first; row < end; row++) {
        if (alive[row] && upkeepRate[row] > 0)
          burnt += burn(agents, population, row, upkeepRate[row], tick);
      }
      tick.ledger.post(population.account, "upkeep", -burnt);
    }
  },
});
