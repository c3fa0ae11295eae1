import { buildGame, type Game } from "../../core/game.ts";
import type { ForageConfig } from "./config.ts";
import type { ForageEvent } from "./events.ts";
import type { ForageOrders } from "./orders.ts";
import { rulesOf } from "./engine/rules.ts";
import type { ForageState } from "./state.ts";
import { VERSION_1, VERSION_2 } from "./engine/versions.ts";

export const forage: Game<ForageConfig, ForageState, ForageOrders, ForageEvent> = buildGame({
  ...rulesOf(VERSION_2),
  earlierRules: [rulesOf(VERSION_1)],
});
