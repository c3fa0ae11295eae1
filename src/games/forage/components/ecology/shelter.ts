import { amount } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";

export const shelter = defineComponent({
  name: "shelter",
  of: "resources",
  settings: {
    radius: amount(8, "How far its cover reaches"),
    restFactor: amount(2, "What it multiplies the gain from rest by"),
  },
});
