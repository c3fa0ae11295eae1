import { schedule } from "../ecs/processor.ts";
import { decision } from "./decision.ts";
import { harvesting } from "./harvesting.ts";
import { metabolism } from "./metabolism.ts";
import { movement } from "./movement.ts";
import { obedience } from "./obedience.ts";
import { regrowth } from "./regrowth.ts";
import { rejuvenation } from "./rejuvenation.ts";
import { territory } from "./territory.ts";
import { wandering } from "./wandering.ts";

/** In the order of a tick, which comes from what each declares and not from this list. */
export const PROCESSORS = schedule([
  decision,
  harvesting,
  metabolism,
  movement,
  obedience,
  regrowth,
  rejuvenation,
  territory,
  wandering,
]);
