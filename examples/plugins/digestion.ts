// A plug-in for forage. A ruminant starts with a meal inside it, which it digests little by little.
import { amount, defineComponent, definePlugin, defineProcessor, gain } from "ergon-arena/forage";

const rumen = defineComponent({
  name: "rumen",
  settings: {
    meal: amount(20, "Energy in the rumen at the start"),
    digestPerTick: amount(0.5, "Energy digested in a tick"),
  },
  columns: { undigested: { type: Float64Array, whileAlive: true } },
  startsFrom: { undigested: "meal" },
});

const rumination = defineProcessor({
  name: "rumination",
  needs: ["vitality", rumen],
  after: ["harvesting"],
  before: ["regrowth"],
  causes: ["cud"],
  events: { emptied: (_, agent) => `${agent} has digested its meal` },
  rule: "An agent with a rumen gains up to digestPerTick in every tick, until its meal is gone.",
  run({ agents }, populations, { ledger, log }) {
    const { undigested } = agents;
    for (const population of populations) {
      const { digestPerTick } = population.settings.rumen;
      for (let row = population.first; row < population.end; row++) {
        if (undigested[row] === 0) continue;
        const portion = Math.min(digestPerTick.at(row), undigested[row]);
        undigested[row] -= portion;
        ledger.post(population.account, "cud", gain(agents, population, row, portion));
        if (undigested[row] === 0) log.note("emptied", population, row);
      }
    }
  },
});

export default definePlugin({ name: "digestion", components: [rumen], processors: [rumination] });
