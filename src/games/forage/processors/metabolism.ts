import { MOTIONS } from "../components/motion.ts";
import { eachBlock, hotLoop } from "../ecs/hot-loop.ts";
import { defineProcessor, type Tick } from "../engine/processor.ts";
import { burn } from "../world/energy.ts";
import type { Forage, Population } from "../world/live.ts";

type Burners = Population<"vitality" | "metabolism">;

/** By motion state, for the population in hand. */
const burnt = new Float64Array(MOTIONS.length);

/** Living burns energy, at the rate of the agent's motion state. At 0 it dies. */
export const metabolism = defineProcessor({
  name: "metabolism",
  needs: ["vitality", "metabolism"],
  causes: MOTIONS,
  run(forage, populations, tick) {
    for (const burners of populations) {
      burnt.fill(0);
      eachBlock(burners, (block) => metabolise(forage, block, tick));
      MOTIONS.forEach((name, state) => tick.ledger.post(burners.account, name, -burnt[state]));
    }
  },
});

const metabolise = hotLoop((forage: Forage) => (burners: Burners, tick: Tick) => {
  const { agents } = forage;
  const { alive, energy, motion } = agents;
  const { settings, first, end } = burners;
  const rates = MOTIONS.map((name) => settings.metabolism[name]);
  for (let row = first; row < end; row++) {
    if (!alive[row]) continue;
    const state = motion[row];
    const rate = rates[state].at(row);
    if (energy[row] > rate) {
      energy[row] -= rate;
      burnt[state] += rate;
    } else {
      burnt[state] += burn(agents, burners, row, rate, tick);
    }
  }
});
