// ergon-arena/forage: what a forage bot needs.
import type { Bot } from "../../core/bot.ts";
import type { ForageConfig } from "./config.ts";
import type { ForageEvent } from "./events.ts";
import type { ForageOrders } from "./orders.ts";
import type { ForageState } from "./state.ts";

export type ForageBot = Bot<ForageConfig, ForageState, ForageOrders, ForageEvent>;

export type { ForageConfig, ForageEvent, ForageOrders, ForageState };
export type { ForageBlueprint } from "./components/index.ts";
export type { AgentOrder } from "./orders.ts";
export type { ForageAgent, ForagePolicy, ForageResource, ForageTribe } from "./state.ts";
export { livingAgents } from "./bots/tactics.ts";
export { CellGrid } from "./world/cells.ts";
export { distanceBetween, nearestFood, tripCost } from "./world/trips.ts";
