import type { BotContext } from "../../../core/bot.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageEvent } from "../events.ts";
import type { SalvageOrders } from "../orders.ts";
import type { SalvageState } from "../state.ts";

export type SalvageContext = BotContext<SalvageConfig, SalvageState, SalvageOrders, SalvageEvent>;
export type BuiltInBot = (context: SalvageContext) => SalvageOrders;
