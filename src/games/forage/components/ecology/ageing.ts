import { whole } from "../../../../core/schema/settings.ts";
import type { NumberSpec } from "../../ecs/column.ts";
import { defineComponent } from "../../ecs/component.ts";
import { MAX_TICKS } from "../../config/limits.ts";

/** In ticks. Breeding needs it too, and two components share a column by sharing its spec. */
export const age = { type: Int32Array, inScene: true } satisfies NumberSpec;

export const ageing = defineComponent({
  name: "ageing",
  settings: { lifespanTicks: whole(1000, "The age at which an agent dies", 1, MAX_TICKS) },
  columns: { age },
});
