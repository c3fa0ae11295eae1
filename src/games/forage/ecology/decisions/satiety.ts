import { RESTING } from "../../components/motion.ts";
import { NONE } from "../../ecs/column.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { hasEnough } from "../../world/energy.ts";
import { mindOf } from "../../world/policy.ts";

export const satiety = defineProcessor({
  name: "satiety",
  needs: ["vitality", "intelligence", "stomach"],
  after: ["appetite"],
  rule:
    "Undigested energy counts toward safeEnergy only. An agent that has enough with it, but is itself " +
    "below lowEnergy, rests without eating.",
  run(forage, populations) {
    const { agents } = forage;
    const { energy, motion, target, undecided } = agents;
    for (const population of populations) {
      const mind = mindOf(forage, population);
      for (let row = population.first; row < population.end; row++) {
        if (!undecided[row] || energy[row] >= mind.lowEnergy.at(row)) continue;
        if (!hasEnough(agents, row, mind)) continue;
        motion[row] = RESTING;
        target[row] = NONE;
        undecided[row] = 0;
      }
    }
  },
});
