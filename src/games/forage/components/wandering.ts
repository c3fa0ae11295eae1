import { amount, whole } from "../../../core/schema/settings.ts";
import { defineComponent } from "../ecs/component.ts";
import { MAX_TICKS } from "../config/limits.ts";

export const wandering = defineComponent({
  name: "wandering",
  settings: {
    radius: amount(32, "How far off, on each axis, a stroll may end"),
    maxWaitTicks: whole(4, "The longest wait between two thoughts", 1, MAX_TICKS),
    startChance: amount(0.25, "Chance that a thought sets an idling agent walking", 1),
    stopChance: amount(0.25, "Chance that a thought stops a moving agent", 1),
    changePaceChance: amount(0.5, "Chance that one who goes on switches its pace", 1),
  },
  columns: { nextThinkTick: { type: Int32Array } },
});
