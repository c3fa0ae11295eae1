import { MOTIONS } from "../components/motion.ts";
import { defineProcessor, type Tick } from "../engine/processor.ts";
import { burn } from "../world/energy.ts";
import type { Agents, Population } from "../world/live.ts";

/** Living burns energy, at the rate of the agent's motion state. At 0 it dies. */
export const metabolism = defineProcessor({
  name: "metabolism",
  needs: ["vitality", "metabolism"],
  causes: MOTIONS,
  run({ agents }, populations, tick) {
    for (const population of populations) metabolise(agents, population, tick);
  },
});

/** By motion state, for the population in hand. */
const burnt = new Float64Array(MOTIONS.length);

function metabolise(
  agents: Agents,
  population: Population<"vitality" | "metabolism">,
  tick: Tick,
): void {
  const { alive, energy, motion } = agents;
  const { settings, first, end, account } = population;
  const rates = MOTIONS.map((name) => settings.metabolism[name]);
  burnt.fill(0);
  for (let row = first; row < end; row++) {
    if (!alive[row]) continue;
    const state = motion[row];
    const rate = rates[state].at(row);
    if (energy[row] > rate) {
      energy[row] -= rate;
      burnt[state] += rate;
    } else {
      burnt[state] += burn(agents, population, row, rate, tick);
    }
  }
  MOTIONS.forEach((name, state) => tick.ledger.post(account, name, -burnt[state]));
}
