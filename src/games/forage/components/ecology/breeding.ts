import { positive, whole } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";
import { MAX_TICKS } from "../../config/limits.ts";
import { age } from "./ageing.ts";

const advice = "The order is childEnergy < atEnergy ≤ maxEnergy.";

export const breeding = defineComponent({
  name: "breeding",
  settings: {
    atEnergy: positive(75, "Energy that an agent needs to breed"),
    childEnergy: positive(30, "Energy that it gives to its child"),
    cooldownTicks: whole(20, "Ticks from one birth until the next", 0, MAX_TICKS),
    matureTicks: whole(20, "The age from which a child can breed", 0, MAX_TICKS),
  },
  columns: {
    age,
    parent: { type: Int32Array, holds: "id", inScene: true },
    generation: { type: Int32Array, inScene: true },
    nextBirthTick: { type: Int32Array },
  },
  orderings: [
    { lower: "breeding.childEnergy", upper: "breeding.atEnergy", advice },
    { lower: "breeding.atEnergy", upper: "vitality.maxEnergy", orEqual: true, advice },
  ],
});
