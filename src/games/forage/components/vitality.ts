import { amount, positive } from "../../../core/schema/settings.ts";
import { defineComponent } from "../ecs/component.ts";

export const vitality = defineComponent({
  name: "vitality",
  settings: {
    energy: amount(50, "Energy at the start"),
    maxEnergy: positive(100, "The most energy that an agent can hold"),
  },
  columns: { energy: { type: Float64Array }, alive: { type: Uint8Array, blank: 1 } },
  startsFrom: { energy: "energy" },
  store: { content: "energy", capacity: "maxEnergy" },
});
