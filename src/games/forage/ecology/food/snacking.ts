import { SURVIVAL } from "../../components/intelligence.ts";
import { RESTING } from "../../components/motion.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { eat, hasEnough, wantsToEat } from "../../world/energy.ts";
import { mindOf } from "../../world/policy.ts";

/** A hungry agent at rest eats the oldest unit that it carries. */
export const snacking = defineProcessor({
  name: "snacking",
  needs: ["vitality", "intelligence", "inventory"],
  after: ["hunting"],
  before: ["harvesting"],
  events: {
    meal: ({ food, energy }, agent) =>
      `${agent} eats the ${String(food)} that it carried${energy ? ` and gains ${Number(energy)} energy` : ""}`,
  },
  run(forage, populations, { number: now, ledger, log }) {
    const { agents } = forage;
    const { alive, inventory, mode, motion, nextHarvestTick } = agents;
    for (const population of populations) {
      const mind = mindOf(forage, population);
      for (let row = population.first; row < population.end; row++) {
        if (inventory[row].length === 0 || now < nextHarvestTick[row] || !alive[row]) continue;
        if (mode[row] !== SURVIVAL || motion[row] !== RESTING) continue;
        if (!wantsToEat(agents, population, row) || hasEnough(agents, row, mind)) continue;
        const [{ food, energy, cooldownTicks, digestTicks }, ...rest] = inventory[row];
        const gained = eat(agents, population, row, energy, digestTicks);
        inventory[row] = rest;
        // Even with no cooldown, it does not harvest in the same tick.
        nextHarvestTick[row] = now + Math.max(cooldownTicks, 1);
        ledger.post(population.account, "harvest", gained);
        log.note("meal", population, row, { food, energy: gained });
      }
    }
  },
});
