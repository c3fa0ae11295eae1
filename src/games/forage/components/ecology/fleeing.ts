import { amount } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";

export const fleeing = defineComponent({
  name: "fleeing",
  settings: { radius: amount(8, "How near a hunter comes before it runs") },
  columns: { fleeing: { type: Uint8Array, holds: "flag", whileAlive: true, inScene: true } },
});
