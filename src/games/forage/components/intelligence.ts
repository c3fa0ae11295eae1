import * as z from "zod";
import { amount } from "../../../core/schema/settings.ts";
import { NONE } from "../ecs/column.ts";
import { defineComponent } from "../ecs/component.ts";

/** The `mode` column holds an index into this list. */
export const MODES = ["normal", "survival"] as const;
export const NORMAL = 0;
export const SURVIVAL = 1;

export const TRIPS = ["worthwhile", "always"] as const;

const advice = "The order is lowEnergy < safeEnergy < maxEnergy.";

export const intelligence = defineComponent({
  name: "intelligence",
  settings: {
    lowEnergy: amount(30, "Energy below this starts survival mode"),
    safeEnergy: amount(70, "Energy above this ends survival mode"),
    senseRadius: amount(64, "How far an agent looks for food"),
    trips: z
      .enum(TRIPS)
      .default("worthwhile")
      .describe("Whether a trip to food must be affordable and worth its cost"),
    reserveEnergy: amount(1, "Energy that a worthwhile trip must leave"),
  },
  columns: {
    mode: { type: Uint8Array },
    /** A row of the resources. */
    target: { type: Int32Array, blank: NONE },
    /** Set for a hungry agent on autopilot, until some processor has found it something to do. */
    undecided: { type: Uint8Array, transient: true },
  },
  orderings: [
    { lower: "intelligence.lowEnergy", upper: "intelligence.safeEnergy", advice },
    { lower: "intelligence.safeEnergy", upper: "vitality.maxEnergy", advice },
  ],
});
