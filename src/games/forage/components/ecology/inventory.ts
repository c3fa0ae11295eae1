import * as z from "zod";
import { whole } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";
import { MAX_TICKS, MAX_UNITS } from "../../config/limits.ts";

const ticks = z.number().int().min(0).max(MAX_TICKS).default(0);

const carried = z.object({
  /** The name of a blueprint or a recipe. */
  food: z.string(),
  energy: z.number().min(0),
  /** Until it has spoilt, or 0 if it keeps. */
  ticksLeft: ticks,
  cooldownTicks: ticks,
  digestTicks: ticks,
});

export type Carried = z.infer<typeof carried>;

export const inventory = defineComponent({
  name: "inventory",
  settings: { capacity: whole(4, "Units that an agent can carry", 0, MAX_UNITS) },
  columns: {
    inventory: {
      listOf: carried,
      whileAlive: true,
      inScene: ({ food, energy }: Carried) => [food, energy],
    },
  },
});
