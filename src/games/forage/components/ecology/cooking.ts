import * as z from "zod";
import { NONE } from "../../ecs/column.ts";
import { defineComponent } from "../../ecs/component.ts";

export const cooking = defineComponent({
  name: "cooking",
  settings: {
    recipes: z.array(z.string()).default([]).describe("The recipes that it knows, the best first"),
  },
  columns: {
    /** An index into its recipes. */
    cookingRecipe: { type: Int32Array, blank: NONE, whileAlive: true },
    cookedTicks: { type: Int32Array, whileAlive: true },
  },
});
