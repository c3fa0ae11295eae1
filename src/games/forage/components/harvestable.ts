import { amount, whole } from "../../../core/schema/settings.ts";
import { defineComponent } from "../ecs/component.ts";
import { MAX_AMOUNT, MAX_TICKS } from "../config/limits.ts";

export const harvestable = defineComponent({
  name: "harvestable",
  of: "resources",
  settings: {
    amount: whole(8, "Units at the start", 0, MAX_AMOUNT),
    maxAmount: whole(8, "Units at which regrowth stops", 0, MAX_AMOUNT),
    energyValue: amount(10, "Energy in one unit"),
    harvestRadius: amount(16, "How near an agent must be to eat"),
    cooldownTicks: whole(
      10,
      "Ticks from eating a unit until the agent may eat again",
      0,
      MAX_TICKS,
    ),
    regrowTicks: whole(10, "Ticks to regrow one unit, or 0 for never", 0, MAX_TICKS),
  },
  columns: { amount: { type: Int32Array }, growthTicks: { type: Int32Array } },
  startsFrom: { amount: "amount" },
  store: { content: "amount", capacity: "maxAmount" },
});
