import { IDLING, MOTIONS } from "../components/motion.ts";
import { defineProcessor, type Tick } from "../ecs/processor.ts";
import { NONE } from "../ecs/table.ts";
import { DEATH } from "../world/event-log.ts";
import type { Agents, Population } from "../world/live.ts";

/** Living burns energy, at the rate of the agent's motion state. At 0 it dies. */
export const metabolism = defineProcessor({
  name: "metabolism",
  needs: ["vitality", "metabolism"],
  run({ agents }, populations, tick) {
    for (const population of populations) burn(agents, population, tick);
  },
});

// By motion state, for the population in hand.
const rates = new Float64Array(MOTIONS.length);
const burnt = new Float64Array(MOTIONS.length);

function burn(agents: Agents, population: Population<"metabolism">, { ledger, log }: Tick): void {
  const { alive, energy, motion, target } = agents;
  const { blueprint, first, end, account, tribe } = population;
  MOTIONS.forEach((name, state) => {
    rates[state] = blueprint.metabolism[name];
    burnt[state] = 0;
  });
  for (let row = first; row < end; row++) {
    if (!alive[row]) continue;
    const state = motion[row];
    const rate = rates[state];
    if (energy[row] > rate) {
      if (rate === 0) continue;
      burnt[state] += rate;
      energy[row] -= rate;
    } else {
      burnt[state] += energy[row];
      energy[row] = 0;
      alive[row] = 0;
      motion[row] = IDLING;
      target[row] = NONE;
      log.note(DEATH, tribe, row);
    }
  }
  MOTIONS.forEach((name, state) => ledger.post(account, name, -burnt[state]));
}
