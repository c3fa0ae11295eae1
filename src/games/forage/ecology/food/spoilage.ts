import type { Carried } from "../../components/ecology/inventory.ts";
import { defineProcessor } from "../../engine/processor.ts";

export const spoilage = defineProcessor({
  name: "spoilage",
  needs: ["vitality", "inventory"],
  after: ["harvesting"],
  events: { spoilage: ({ food }, agent) => `${agent} drops ${String(food)} that has spoilt` },
  rule: "A carried unit loses its energy evenly over spoilTicks (0 is never), and is then dropped.",
  run({ agents: { inventory } }, populations, { log }) {
    for (const population of populations) {
      for (let row = population.first; row < population.end; row++) {
        for (const unit of inventory[row]) {
          if (!spoils(unit)) continue;
          inventory[row] = inventory[row].filter((other) => other !== unit);
          log.note("spoilage", population, row, { food: unit.food });
        }
      }
    }
  },
});

/** Ages a unit by one tick, and says whether that was its last. */
function spoils(unit: Carried): boolean {
  if (unit.ticksLeft === 0) return false;
  unit.energy -= unit.energy / unit.ticksLeft;
  return --unit.ticksLeft === 0;
}
