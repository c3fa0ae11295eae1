import { defineProcessor } from "../../engine/processor.ts";
import { gain } from "../../world/energy.ts";

export const fattening = defineProcessor({
  name: "fattening",
  needs: ["vitality", "fat"],
  after: ["digestion"],
  causes: ["fat"],
  rule:
    "In a tick, up to perTick of the energy above storeAbove becomes fat, × efficiency, while there " +
    "is room. Below drawBelow, up to perTick of fat becomes energy. Fat also pays for any burn that " +
    "energy cannot.",
  run({ agents }, populations, { ledger }) {
    const { alive, energy, fat } = agents;
    for (const population of populations) {
      const { capacity, storeAbove, drawBelow, perTick, efficiency } = population.settings.fat;
      let gained = 0;
      for (let row = population.first; row < population.end; row++) {
        if (!alive[row]) continue;
        const excess = energy[row] - storeAbove.at(row);
        const lack = drawBelow.at(row) - energy[row];
        const room = capacity.at(row) - fat[row];
        if (excess > 0 && room > 0) {
          const spent = Math.min(excess, perTick.at(row), room / efficiency.at(row));
          fat[row] = Math.min(fat[row] + spent * efficiency.at(row), capacity.at(row));
          energy[row] -= spent;
          gained -= spent;
        } else if (lack > 0 && fat[row] > 0) {
          const drawn = gain(agents, population, row, Math.min(lack, perTick.at(row), fat[row]));
          fat[row] = Math.max(0, fat[row] - drawn);
          gained += drawn;
        }
      }
      ledger.post(population.account, "fat", gained);
    }
  },
});
