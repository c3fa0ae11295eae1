import { amount } from "../../../core/schema/settings.ts";
import { defineComponent } from "../ecs/component.ts";

/** The `motion` column holds an index into this list. */
export const MOTIONS = ["idling", "walking", "running", "resting"] as const;
export const IDLING = 0;
export const WALKING = 1;
export const RUNNING = 2;
export const RESTING = 3;

/** The `commanded` column holds one of these, or 0 on autopilot. */
export const UNDER_ORDERS = 1;
export const TOLD_TO_HARVEST = 2;

export const motion = defineComponent({
  name: "motion",
  settings: {
    walkSpeed: amount(2, "Distance walked in a tick"),
    runSpeed: amount(4, "Distance run in a tick"),
  },
  columns: {
    motion: { type: Uint8Array },
    destinationX: { type: Float64Array },
    destinationY: { type: Float64Array },
    moved: { type: Uint8Array, transient: true },
    commanded: { type: Uint8Array, transient: true },
  },
});
