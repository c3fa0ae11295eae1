// A tribe may have any number of agents, and that number changes. So they are sorted anew in every
// turn into a fixed set of squads, and a policy gives each squad a goal.
import type { Encoding } from "../../../core/encoding.ts";
import { featuresOf } from "../../../core/gauges.ts";
import type { ForageConfig } from "../config.ts";
import type { ForageOrders } from "../orders.ts";
import type { ForageState } from "../state.ts";
import { ACTION_PARTS, pursueGoals } from "./goals.ts";
import { MATCH_GAUGES, observe, SQUAD_GAUGES } from "./observation.ts";
import { reward } from "./reward.ts";
import { SQUADS, Survey } from "./survey.ts";

const first: Encoding<ForageConfig, ForageState, ForageOrders> = {
  version: 1,
  features: () => [
    ...featuresOf(MATCH_GAUGES),
    ...SQUADS.flatMap((squad) => featuresOf(SQUAD_GAUGES, `${squad}.`)),
  ],
  actions: () => ACTION_PARTS,
  observe: (state, { player, config }) => observe(new Survey(state, player, config)),
  orders: (action, state, { player, config }) =>
    pursueGoals(action, new Survey(state, player, config)),
  reward,
};

/** Every released version, from the oldest. */
export const encodings = [first];
