import type { ForageConfig } from "../../config.ts";
import { defineProcessor } from "../../engine/processor.ts";

/** Where anything breeds, bodies would otherwise pile up without end. */
const BODY_TICKS_WITH_BIRTHS = 20;

export const decay = defineProcessor({
  name: "decay",
  needs: ["vitality"],
  after: ["territory"],
  when: (config) => bodyTicksIn(config) < Infinity,
  columns: { deadTicks: { type: Int32Array } },
  rule: `A body leaves the state after bodyTicks, or ${BODY_TICKS_WITH_BIRTHS} if that is null.`,
  run({ agents: { alive, deadTicks }, config }, populations, { life }) {
    const bodyTicks = bodyTicksIn(config);
    if (bodyTicks === Infinity) return;
    for (const population of populations) {
      for (let row = population.first; row < population.end; row++) {
        if (!alive[row] && deadTicks[row]++ >= bodyTicks) life.remove(population, row);
      }
    }
  },
});

function bodyTicksIn({ world, blueprints }: ForageConfig): number {
  const breeds = Object.values(blueprints).some(({ breeding }) => breeding);
  return world.bodyTicks ?? (breeds ? BODY_TICKS_WITH_BIRTHS : Infinity);
}
