import { oncePer } from "../../../../core/data.ts";
import type { ForageConfig } from "../../config.ts";
import { periodsOf } from "../../config/changes.ts";
import { defineProcessor } from "../../engine/processor.ts";
import { putInForce } from "../../world/allocate.ts";

const configsByTick = oncePer(
  (scenario: ForageConfig) =>
    new Map(periodsOf(scenario).map(({ tick, config }) => [tick, config])),
);

export const changes = defineProcessor({
  name: "changes",
  needs: [],
  when: (config) => Boolean(config.changes?.length),
  run(forage, _, tick) {
    const due = configsByTick(forage.scenario).get(tick.number);
    if (due) putInForce(forage, due);
  },
});
