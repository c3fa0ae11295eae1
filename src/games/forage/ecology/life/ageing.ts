import { shuffled } from "../luck.ts";
import { defineProcessor } from "../../engine/processor.ts";

export const ageing = defineProcessor({
  name: "ageing",
  needs: ["vitality", "ageing"],
  after: ["growth"],
  before: ["rejuvenation"],
  causes: ["death"],
  deaths: ["aged"],
  rule:
    "An agent dies when it is lifespanTicks old. Those that the world starts with have ages spread " +
    "evenly over the lifespan.",
  setUp({ agents: { age } }, populations, random) {
    for (const species of new Set(populations.map(({ name }) => name))) {
      const runs = populations.filter(({ name }) => name === species);
      const { lifespanTicks } = runs[0].blueprint.ageing;
      // Every tribe's copy of an agent is as old as the others.
      let ranks: number[] | undefined;
      for (const tribe of new Set(runs.map((run) => run.tribe))) {
        const rows = runs
          .filter((run) => run.tribe === tribe)
          .flatMap(({ first, end }) => Array.from({ length: end - first }, (_, i) => first + i));
        ranks ??= shuffled([...rows.keys()], random);
        ranks.forEach((rank, i) => (age[rows[i]] = (rank * lifespanTicks) / rows.length));
      }
    }
  },
  run({ agents: { age, alive } }, populations, { life, ledger }) {
    for (const population of populations) {
      const { lifespanTicks } = population.settings.ageing;
      let lost = 0;
      for (let row = population.first; row < population.end; row++) {
        if (alive[row] && age[row] >= lifespanTicks.at(row))
          lost += life.die(population, row, "aged");
      }
      ledger.post(population.account, "death", -lost);
    }
  },
});
