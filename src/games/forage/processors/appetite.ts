import { NORMAL } from "../components/intelligence.ts";
import { IDLING } from "../components/motion.ts";
import { NONE } from "../ecs/column.ts";
import { eachBlock, hotLoop } from "../ecs/hot-loop.ts";
import { defineKernel, spread } from "../engine/kernel.ts";
import { defineProcessor } from "../engine/processor.ts";
import { undigested } from "../world/energy.ts";
import type { Population, SharedForage } from "../world/live.ts";
import { mindOf } from "../world/policy.ts";
import { endList, joinLists, shortlistOf } from "../world/shortlist.ts";

type Thinkers = Population<"vitality" | "intelligence">;

/** Switches between normal and survival mode, and leaves the hungry `undecided`. */
export const appetite = defineProcessor({
  name: "appetite",
  needs: ["vitality", "intelligence"],
  after: ["wandering"],
  events: { recovery: (_, agent) => `${agent} recovers and leaves survival mode` },
  run(forage, populations, { log }) {
    const recovered = shortlistOf(forage);
    for (const thinkers of populations) {
      // A stomach is a list, which other threads do not have.
      if (forage.agents.stomach)
        eachBlock(thinkers, (block) => switchModes.run(forage, block, recovered));
      else spread(switchModes, forage, thinkers, recovered);
      const listEnd = joinLists(recovered, thinkers);
      thinkers.tally.recoveries += listEnd - thinkers.first;
      for (let at = thinkers.first; at < listEnd; at++)
        log.note("recovery", thinkers, recovered[at]);
    }
  },
});

/** Lists those who recover, whose events must be noted in order. */
export const switchModes = defineKernel(
  "switchModes",
  hotLoop((forage: SharedForage) => (thinkers: Thinkers, recovered: Int32Array) => {
    const { alive, commanded, energy, mode, undecided, foreseesHunger, stomach } = forage.agents;
    const { first, end } = thinkers;
    const { lowEnergy, safeEnergy } = mindOf(forage, thinkers);
    let listEnd = first;
    for (let row = first; row < end; row++) {
      undecided[row] = 0;
      if (!alive[row] || commanded[row]) continue;
      const coming = stomach === undefined ? 0 : undigested(stomach[row]);
      // Each of these is 0 or 1, as a mode is: the CPU could not guess a branch on any one of them.
      const isLow = +(energy[row] < lowEnergy.at(row)) | (foreseesHunger?.[row] ?? 0);
      const isSafe = +(energy[row] + coming > safeEnergy.at(row));
      if (mode[row] & isSafe & ~isLow) {
        recover(forage, thinkers, row);
        recovered[listEnd++] = row;
      } else {
        undecided[row] = mode[row] |= isLow;
      }
    }
    endList(recovered, thinkers, listEnd);
  }),
);

function recover({ agents }: SharedForage, { blueprint }: Thinkers, row: number): void {
  agents.mode[row] = NORMAL;
  agents.motion[row] = IDLING;
  // One that can carry food stays to fill its inventory.
  if (!blueprint.inventory) agents.target[row] = NONE;
}
