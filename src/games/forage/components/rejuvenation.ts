import { amount } from "../../../core/schema/settings.ts";
import { defineComponent } from "../ecs/component.ts";

export const rejuvenation = defineComponent({
  name: "rejuvenation",
  settings: { restorePerTick: amount(0.1, "Energy gained in a tick of resting") },
  columns: { nextHarvestTick: { type: Int32Array } },
});
