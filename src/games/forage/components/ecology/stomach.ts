import * as z from "zod";
import { whole } from "../../../../core/schema/settings.ts";
import { defineComponent } from "../../ecs/component.ts";
import { MAX_TICKS, MAX_UNITS } from "../../config/limits.ts";

/** `energy` is what it has yet to release, evenly over `ticksLeft`. */
const swallowed = z.object({
  energy: z.number().min(0),
  ticksLeft: z.number().int().min(1).max(MAX_TICKS),
});

export type Swallowed = z.infer<typeof swallowed>;

export const stomach = defineComponent({
  name: "stomach",
  settings: { capacity: whole(3, "Units that can wait to be digested", 1, MAX_UNITS) },
  columns: {
    stomach: { listOf: swallowed, whileAlive: true, inScene: ({ energy }: Swallowed) => energy },
  },
});
