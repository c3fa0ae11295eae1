// A policy gives each of its ships a goal in every turn, and the bots' own pilot flies it there.
import type { Encoding } from "../../../core/encoding.ts";
import { featuresOf } from "../../../core/gauges.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageOrders } from "../orders.ts";
import type { SalvageState } from "../state.ts";
import { slotCount } from "./fleet.ts";
import { GOALS, pursueGoals } from "./goals.ts";
import { MATCH_GAUGES, observe, SHIP_GAUGES } from "./observation.ts";
import { reward } from "./reward.ts";

const first: Encoding<SalvageConfig, SalvageState, SalvageOrders> = {
  version: 1,
  features: ({ config }) => [
    ...featuresOf(MATCH_GAUGES),
    ...shipNames(config).flatMap((ship) => featuresOf(SHIP_GAUGES, `${ship}.`)),
  ],
  actions: ({ config }) => shipNames(config).map((name) => ({ name, choices: GOALS })),
  observe: (state, { player, config }) => observe({ state, player, config }),
  orders: (action, state, { player, config }) => pursueGoals(action, { state, player, config }),
  reward,
};

/** Every released version, from the oldest. */
export const encodings = [first];

function shipNames(config: SalvageConfig): string[] {
  return Array.from({ length: slotCount(config) }, (_, slot) => `ship${slot}`);
}
