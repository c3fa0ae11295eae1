import { buildGame, type Game } from "../../core/game.ts";
import { makeChampion } from "./bots/champion/champion.ts";
import { makeCourier } from "./bots/courier.ts";
import { gatherer } from "./bots/gatherer.ts";
import { novice } from "./bots/novice.ts";
import { raider } from "./bots/raider.ts";
import { random } from "./bots/random.ts";
import type { SalvageConfig } from "./config.ts";
import { encodings } from "./encoding/encoding.ts";
import type { SalvageEvent } from "./events.ts";
import { salvageOrdersSchema, type SalvageOrders } from "./orders.ts";
import { PRESETS } from "./presets.ts";
import { briefing } from "./prompt/briefing.ts";
import { describeEvent } from "./prompt/describe.ts";
import { firstObserve, observe } from "./prompt/observe.ts";
import { DRAW_MARGIN_TONS, ending } from "./rules/ending.ts";
import { salvageConfigSchema } from "./rules/limits.ts";
import { salvageStateSchema, type SalvageState } from "./state.ts";
import { step } from "./step.ts";
import { CAUSES, type Salvage } from "./world/live.ts";
import { openingState } from "./world/setup.ts";
import { hash, restore, snapshot } from "./world/snapshot.ts";

function byTeam({ ships }: Salvage, store: "fuel" | "shields"): number[] {
  const totals = [0, 0];
  for (const ship of ships) totals[ship.team] += ship[store];
  return totals;
}

export const salvage: Game<SalvageConfig, SalvageState, SalvageOrders, SalvageEvent> = buildGame({
  name: "salvage",
  summary: "two fleets gather asteroids, on fuel that also pays for shields and lasers",
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  config: salvageConfigSchema,
  state: salvageStateSchema,
  orders: salvageOrdersSchema,
  causes: CAUSES,
  drawMargin: DRAW_MARGIN_TONS,
  presets: PRESETS,

  create: ({ config }, draw) => restore(openingState(config, draw), config),
  restore: (state, { config }) => restore(state, config),
  snapshot,
  hash,
  substeps: ({ world }) => world.subSteps,
  step,

  energy: (world) => byTeam(world, "fuel"),
  reserves: ({ ships }) =>
    ships.map((ship) => ({ energy: ship.fuel, capacity: ship.fuelCapacity })),
  shields: (world) => byTeam(world, "shields"),
  scores: ({ stations }) => stations.map(({ vinyl }) => vinyl),
  ending,

  briefing,
  observe,
  describeEvent,
  earlierPrompts: { 1: { observe: firstObserve } },
  encodings,
  bots: {
    random: () => random,
    novice: () => novice,
    gatherer: () => gatherer,
    raider: () => raider,
    courier: makeCourier,
    champion: () => makeChampion(),
  },
});
