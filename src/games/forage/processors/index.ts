import { BASIC_COMPONENTS } from "../components/index.ts";
import type { Part } from "../engine/part.ts";
import type { AnyProcessor } from "../engine/processor.ts";
import { appetite } from "./appetite.ts";
import { harvesting } from "./harvesting.ts";
import { metabolism } from "./metabolism.ts";
import { movement } from "./movement.ts";
import { obedience } from "./obedience.ts";
import { regrowth } from "./regrowth.ts";
import { rejuvenation } from "./rejuvenation.ts";
import { territory } from "./territory.ts";
import { wandering } from "./wandering.ts";

/** The cycle of burning, resting and eating. The order of a tick comes from what each declares. */
export function survival(decision: AnyProcessor): Part {
  return {
    name: "survival",
    components: BASIC_COMPONENTS,
    processors: [
      metabolism,
      rejuvenation,
      harvesting,
      regrowth,
      obedience,
      wandering,
      appetite,
      decision,
      movement,
      territory,
    ],
  };
}
