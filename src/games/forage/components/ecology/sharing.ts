import { amount } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";

export const sharing = defineComponent({
  name: "sharing",
  settings: {
    radius: amount(8, "How far a gift reaches"),
    keepEnergy: amount(50, "Energy that an agent keeps for itself"),
    perTick: amount(2, "The most energy that it gives in a tick"),
  },
});
