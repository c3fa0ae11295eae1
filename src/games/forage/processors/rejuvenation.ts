import { RESTING } from "../components/motion.ts";
import { eachBlock, hotLoop } from "../ecs/hot-loop.ts";
import { defineProcessor } from "../engine/processor.ts";
import type { Forage, Population } from "../world/live.ts";

type Resters = Population<"vitality" | "rejuvenation">;

/** A resting agent slowly regains energy. */
export const rejuvenation = defineProcessor({
  name: "rejuvenation",
  needs: ["vitality", "rejuvenation"],
  after: ["metabolism"],
  causes: ["rest"],
  run(forage, populations, { ledger }) {
    for (const resters of populations) {
      let gained = 0;
      eachBlock(resters, (block) => (gained = restore(forage, block, gained)));
      ledger.post(resters.account, "rest", gained);
    }
  },
});

/** Adds what is regained to a sum, one agent at a time, so that it rounds alike in any blocks. */
const restore = hotLoop((forage: Forage) => ({ settings, first, end }: Resters, sum: number) => {
  const { alive, energy, motion, restFactor } = forage.agents;
  const { maxEnergy } = settings.vitality;
  const { restorePerTick } = settings.rejuvenation;
  // Without the plus, V8 would box every partial sum.
  let gained = +sum;
  for (let row = first; row < end; row++) {
    const before = energy[row];
    const most = maxEnergy.at(row);
    if (before >= most || !alive[row]) continue;
    const factor = +(motion[row] === RESTING) * (restFactor?.[row] ?? 1);
    const after = before + restorePerTick.at(row) * factor;
    energy[row] = after < most ? after : most;
    gained += energy[row] - before;
  }
  return gained;
});
