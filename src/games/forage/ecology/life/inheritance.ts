import { clamp } from "../../../../core/determinism/math.ts";
import { between } from "../../../../core/determinism/random.ts";
import { traitsOf } from "../../config/ranges.ts";
import { numbersOf } from "../../ecs/table.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { traitColumn } from "../../world/live.ts";

export const inheritance = defineProcessor({
  name: "inheritance",
  needs: ["vitality", "heredity"],
  after: ["breeding"],
  before: ["obedience"],
  rule:
    "A child has each heritable trait of its parent, plus an even draw within ± spread, held between " +
    "min and max.",
  run({ agents }, _, { life, random }) {
    for (const { population, parent, values } of life.newborns) {
      for (const [key, { spread, min, max }] of Object.entries(traitsOf(population.blueprint))) {
        const column = traitColumn(key);
        const inherited = numbersOf(agents, column)[parent];
        values[column] = clamp(inherited + between(random, -spread, spread), min, max);
      }
    }
  },
});
