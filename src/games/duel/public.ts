// ergon-arena/duel: what a duel bot needs.
import type { Bot } from "../../core/bot.ts";
import type { DuelConfig } from "./config.ts";
import type { DuelEvent } from "./events.ts";
import type { DuelOrders } from "./orders.ts";
import type { DuelState } from "./state.ts";

export type DuelBot = Bot<DuelConfig, DuelState, DuelOrders, DuelEvent>;

export type { DuelConfig, DuelEvent, DuelOrders, DuelState };
export type { Move, Rotation, TorpedoOrder } from "./orders.ts";
export type { DuelBlast, DuelShip, DuelTorpedo, Phaser } from "./state.ts";
export { encodings } from "./encoding.ts";
export { blastRadius } from "./rules/blasts.ts";
export { eyeRadius } from "./rules/storm.ts";
export { bearingTo, rangeTo } from "./world/geometry.ts";
