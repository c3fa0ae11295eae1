// ergon-arena/forage: what a forage bot, and a plug-in, needs.
import type { Bot } from "../../core/bot.ts";
import type { ForageConfig } from "./config.ts";
import type { ForageEvent } from "./events.ts";
import type { ForageOrders } from "./orders.ts";
import type { ForageState } from "./state.ts";

export type ForageBot = Bot<ForageConfig, ForageState, ForageOrders, ForageEvent>;

export type { ForageConfig, ForageEvent, ForageOrders, ForageState };
export type { ForageBlueprint } from "./components/index.ts";
export type { AgentOrder } from "./orders.ts";
export type {
  ForageAgent,
  ForagePolicy,
  ForageResource,
  ForageSite,
  ForageTribe,
} from "./state.ts";
export { livingAgents } from "./bots/tactics.ts";
export { CellGrid } from "./world/cells.ts";
export { distanceBetween, nearestFood, tripCost } from "./bots/distances.ts";
export { configAt } from "./config/changes.ts";
export { encodings } from "./encoding/encoding.ts";

export { amount, positive, whole } from "../../core/schema/settings.ts";
export { NORMAL, SURVIVAL } from "./components/intelligence.ts";
export { IDLING, RESTING, RUNNING, WALKING } from "./components/motion.ts";
export { NONE } from "./ecs/column.ts";
export { defineComponent } from "./ecs/component.ts";
export { definePlugin, type ForagePlugin } from "./engine/part.ts";
export { defineProcessor } from "./engine/processor.ts";
export { burn, gain } from "./world/energy.ts";
export { byLot } from "./world/nearby.ts";
