import { RESTING } from "../components/motion.ts";
import { defineProcessor } from "../engine/processor.ts";
import type { Agents, Population } from "../world/live.ts";

/** A resting agent slowly regains energy. */
export const rejuvenation = defineProcessor({
  name: "rejuvenation",
  needs: ["vitality", "rejuvenation"],
  after: ["metabolism"],
  causes: ["rest"],
  run({ agents }, populations, { ledger }) {
    for (const population of populations) {
      ledger.post(population.account, "rest", restore(agents, population));
    }
  },
});

function restore(
  { alive, energy, motion, restFactor }: Agents,
  { settings, first, end }: Population<"vitality" | "rejuvenation">,
): number {
  const { maxEnergy } = settings.vitality;
  const { restorePerTick } = settings.rejuvenation;
  let gained = 0;
  for (let row = first; row < end; row++) {
    const before = energy[row];
    const most = maxEnergy.at(row);
    if (before >= most || !alive[row]) continue;
    const factor = Number(motion[row] === RESTING) * (restFactor?.[row] ?? 1);
    const after = before + restorePerTick.at(row) * factor;
    energy[row] = after < most ? after : most;
    gained += energy[row] - before;
  }
  return gained;
}
