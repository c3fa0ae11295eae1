import { amount } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";

export const fat = defineComponent({
  name: "fat",
  settings: {
    stored: amount(0, "Fat at the start"),
    capacity: amount(100, "The most fat that an agent can hold"),
    storeAbove: amount(60, "Energy above this is laid down as fat"),
    drawBelow: amount(20, "Energy below this is made up from fat"),
    perTick: amount(2, "The most energy that is laid down or drawn in a tick"),
    efficiency: amount(0.8, "Fat made from each unit of energy", 1),
  },
  columns: { fat: { type: Float64Array, whileAlive: true, inScene: true } },
  startsFrom: { fat: "stored" },
  store: { content: "stored", capacity: "capacity" },
  orderings: [
    {
      lower: "fat.drawBelow",
      upper: "fat.storeAbove",
      orEqual: true,
      advice: "Otherwise fat would be laid down and drawn by turns.",
    },
  ],
});
