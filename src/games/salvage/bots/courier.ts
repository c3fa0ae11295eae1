import { makeChampion } from "./champion/champion.ts";
import type { BuiltInBot } from "./context.ts";

/** The champion's hauling on its own: it neither fires nor watches for beams. */
export function makeCourier(): BuiltInBot {
  return makeChampion({ lasers: false, dodges: false, holdsCargo: false });
}
