import { defineProcessor } from "../../engine/processor.ts";

/** Counts the age of those who breed or die of it. */
export const growth = defineProcessor({
  name: "growth",
  needs: ["vitality"],
  after: ["cold"],
  when: ({ blueprints }) => Object.values(blueprints).some((each) => each.ageing ?? each.breeding),
  run({ agents: { age = new Int32Array(), alive } }, populations) {
    for (const { blueprint, first, end } of populations) {
      if (!blueprint.ageing && !blueprint.breeding) continue;
      for (let row = first; row < end; row++) age[row] += alive[row];
    }
  },
});
