import { NORMAL } from "../components/intelligence.ts";
import { IDLING } from "../components/motion.ts";
import { NONE } from "../ecs/column.ts";
import { defineProcessor, type Tick } from "../engine/processor.ts";
import { undigested } from "../world/energy.ts";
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
  const { alive, commanded, energy, mode, undecided, foreseesHunger, stomach } = forage.agents;
  const { first, end } = thinkers;
  const { lowEnergy, safeEnergy } = mindOf(forage, thinkers);
  undecided.fill(0, first, end);
  for (let row = first; row < end; row++) {
    if (!alive[row] || commanded[row]) continue;
    // Each of these is 0 or 1, as a mode is: the CPU could not guess a branch on any one of them.
    const isLow = Number(energy[row] < lowEnergy.at(row)) | (foreseesHunger?.[row] ?? 0);
    const isSafe = Number(
      energy[row] + (stomach === undefined ? 0 : undigested(stomach[row])) > safeEnergy.at(row),
    );
    if (mode[row] & isSafe & ~isLow) recover(forage, thinkers, row, tick);
    else undecided[row] = mode[row] |= isLow;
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
