import { RESTING } from "../components/motion.ts";
import { eachBlock, hotLoop } from "../ecs/hot-loop.ts";
import { defineProcessor } from "../engine/processor.ts";
import type { Forage, Population } from "../world/live.ts";

type Resters = Population<"vitality" | "rejuvenation">;

/** The sum for the population in hand. It runs on from block to block, so that it rounds alike in any. */
const regained = new Float64Array(1);

/** A resting agent slowly regains energy. */
export const rejuvenation = defineProcessor({
  name: "rejuvenation",
  needs: ["vitality", "rejuvenation"],
  after: ["metabolism"],
  causes: ["rest"],
  run(forage, populations, { ledger }) {
    for (const resters of populations) {
      regained[0] = 0;
      eachBlock(resters, (block) => restore(forage, block));
      ledger.post(resters.account, "rest", regained[0]);
    }
  },
});

const restore = hotLoop((forage: Forage) => ({ settings, first, end }: Resters) => {
  const { alive, energy, motion, restFactor } = forage.agents;
  const { maxEnergy } = settings.vitality;
  const { restorePerTick } = settings.rejuvenation;
  let gained = regained[0];
  for (let row = first; row < end; row++) {
    const before = energy[row];
    const most = maxEnergy.at(row);
    if (before >= most || !alive[row]) continue;
    const factor = +(motion[row] === RESTING) * (restFactor?.[row] ?? 1);
    const after = before + restorePerTick.at(row) * factor;
    energy[row] = after < most ? after : most;
    gained += energy[row] - before;
  }
  regained[0] = gained;
});
