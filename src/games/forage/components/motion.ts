import { amount } from "../../../core/schema/settings.ts";
import { defineComponent } from "../ecs/component.ts";

/** The `motion` column holds an index into this list. */
export const MOTIONS = ["idling", "walking", "running", "resting"] as const;
export const IDLING = 0;
export const WALKING = 1;
export const RUNNING = 2;
export const RESTING = 3;

export const motion = defineComponent({
  settings: {
    walkSpeed: amount(2, "Distance walked in a tick"),
    runSpeed: amount(4, "Distance run in a tick"),
  },
  columns: {
    motion: { type: Uint8Array },
    destinationX: { type: Float64Array },
    destinationY: { type: Float64Array },
    moved: { type: Uint8Array, transient: true },
    /** Set while a player's order replaces the autopilot. */
    commanded: { type: Uint8Array, transient: true },
  },
});
