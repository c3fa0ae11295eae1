import { NORMAL } from "../../components/intelligence.ts";
import { IDLING, RESTING } from "../../components/motion.ts";
import { NONE } from "../../ecs/column.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { canReach } from "../../world/trips.ts";
import { canCook, recipesOf } from "../food/cooking.ts";

export const hoarding = defineProcessor({
  name: "hoarding",
  needs: ["vitality", "intelligence", "inventory"],
  after: ["satiety"],
  rule:
    "An agent with an inventory stays at its food after it recovers, resting and filling the inventory " +
    "under the same cooldown, and then rests for as long as it has something to cook. Hungry, it rests " +
    "and eats its oldest unit first. Told to harvest, it stores what it takes while above safeEnergy.",
  run(forage, populations) {
    const { alive, commanded, inventory, mode, motion, target, undecided } = forage.agents;
    const { amount } = forage.resources;
    for (const population of populations) {
      const { capacity } = population.settings.inventory;
      const recipes = recipesOf(forage, population);
      for (let row = population.first; row < population.end; row++) {
        if (!alive[row] || commanded[row]) continue;
        const carried = inventory[row];
        if (mode[row] === NORMAL) {
          const food = target[row];
          const hasRoom = carried.length < capacity.at(row);
          const fills = hasRoom && food !== NONE && amount[food] > 0 && canReach(forage, row, food);
          if (!fills) target[row] = NONE;
          if (fills || recipes.some((recipe) => canCook(recipe, carried))) motion[row] = RESTING;
          else if (motion[row] === RESTING) motion[row] = IDLING;
        } else if (carried.length > 0) {
          motion[row] = RESTING;
          target[row] = NONE;
          undecided[row] = 0;
        }
      }
    }
  },
});
