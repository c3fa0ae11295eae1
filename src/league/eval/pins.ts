import type { Pins } from "./pinning.ts";
import pins from "./pins.json" with { type: "json" };

/** By game. `scripts/pin-suite.ts` writes them. */
export const PINS: Record<string, Pins> = pins;
