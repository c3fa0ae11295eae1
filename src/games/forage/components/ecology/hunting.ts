import { amount, whole } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";
import { MAX_TICKS } from "../../config/limits.ts";

export const hunting = defineComponent({
  name: "hunting",
  settings: {
    reach: amount(2, "How near a hunter must be to strike"),
    chance: amount(0.5, "Chance that a strike kills", 1),
    efficiency: amount(0.8, "The part of its share of a prey that a hunter can use", 1),
    handlingTicks: whole(10, "Ticks from a kill until the hunter may eat again", 0, MAX_TICKS),
    digestTicks: whole(0, "Ticks that a stomach takes to digest a share", 0, MAX_TICKS),
  },
  columns: { prey: { type: Int32Array, holds: "agent", whileAlive: true } },
});
