import { NORMAL, SURVIVAL } from "../components/intelligence.ts";
import { IDLING } from "../components/motion.ts";
import { NONE } from "../ecs/column.ts";
import { defineProcessor, type Tick } from "../engine/processor.ts";
import { hasEnough } from "../world/energy.ts";
import type { Forage, Population } from "../world/live.ts";
import { mindOf } from "../world/policy.ts";

type Thinkers = Population<"vitality" | "intelligence">;

/** Switches between normal and survival mode, and leaves the hungry `undecided`. */
export const appetite = defineProcessor({
  name: "appetite",
  needs: ["vitality", "intelligence"],
  after: ["wandering"],
  events: { recovery: (_, agent) => `${agent} recovers and leaves survival mode` },
  run(forage, populations, tick) {
    for (const thinkers of populations) switchModes(forage, thinkers, tick);
  },
});

function switchModes(forage: Forage, thinkers: Thinkers, tick: Tick): void {
  const { agents } = forage;
  const { alive, commanded, energy, mode, undecided, foreseesHunger } = agents;
  const { first, end } = thinkers;
  const mind = mindOf(forage, thinkers);
  const { lowEnergy } = mind;
  for (let row = first; row < end; row++) {
    undecided[row] = 0;
    if (!alive[row] || commanded[row]) continue;
    if (energy[row] < lowEnergy.at(row) || foreseesHunger?.[row]) mode[row] = SURVIVAL;
    else if (mode[row] === SURVIVAL && hasEnough(agents, row, mind))
      recover(forage, thinkers, row, tick);
    undecided[row] = mode[row];
  }
}

function recover({ agents }: Forage, thinkers: Thinkers, row: number, { log }: Tick): void {
  agents.mode[row] = NORMAL;
  agents.motion[row] = IDLING;
  // One that can carry food stays to fill its inventory.
  if (!thinkers.blueprint.inventory) agents.target[row] = NONE;
  thinkers.tally.recoveries++;
  log.note("recovery", thinkers, row);
}
