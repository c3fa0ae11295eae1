import { defineProcessor } from "../../engine/processor.ts";
import { gain } from "../../world/energy.ts";

export const digestion = defineProcessor({
  name: "digestion",
  needs: ["vitality", "stomach"],
  after: ["rejuvenation"],
  causes: ["digestion"],
  rule:
    "A stomach is a queue of at most capacity units, and takes no more when it is full. The oldest " +
    "releases its energy evenly over digestTicks, from the tick after it was eaten. A unit with " +
    "digestTicks 0 gives its energy at once.",
  run({ agents }, populations, { ledger }) {
    const { alive, stomach } = agents;
    for (const population of populations) {
      let gained = 0;
      for (let row = population.first; row < population.end; row++) {
        if (stomach[row].length === 0 || !alive[row]) continue;
        const [oldest] = stomach[row];
        const released = oldest.energy / oldest.ticksLeft;
        oldest.energy -= released;
        if (--oldest.ticksLeft === 0) stomach[row] = stomach[row].slice(1);
        gained += gain(agents, population, row, released);
      }
      ledger.post(population.account, "digestion", gained);
    }
  },
});
