import { amount } from "../../../core/schema/settings.ts";
import { defineComponent } from "../ecs/component.ts";

export const metabolism = defineComponent({
  name: "metabolism",
  settings: {
    idling: amount(2, "Energy burnt in a tick of idling"),
    walking: amount(3, "Energy burnt in a tick of walking"),
    running: amount(5, "Energy burnt in a tick of running"),
    resting: amount(0, "Energy burnt in a tick of resting"),
  },
});
