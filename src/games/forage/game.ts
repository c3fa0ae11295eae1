import { buildGame, type Game } from "../../core/game.ts";
import { random } from "./bots/random.ts";
import { settler } from "./bots/settler.ts";
import { briefing } from "./views/briefing.ts";
import { census, energyByAccount } from "./views/census.ts";
import { forageConfigSchema, type ForageConfig } from "./config.ts";
import { describeEvent, type ForageEvent } from "./events.ts";
import { MAX_TRIBES } from "./limits.ts";
import { CAUSES } from "./world/live.ts";
import { observe } from "./views/observe.ts";
import { forageOrdersSchema, type ForageOrders } from "./orders.ts";
import { restore } from "./world/restore.ts";
import { scene } from "./views/scene.ts";
import { create } from "./world/setup.ts";
import { hash, snapshot } from "./world/snapshot.ts";
import { forageStateSchema, type ForageState } from "./state.ts";
import { step } from "./step.ts";

export const forage: Game<ForageConfig, ForageState, ForageOrders, ForageEvent> = buildGame({
  name: "forage",
  summary: "tribes that rest, eat and hold ground; with no players, a survival simulation",
  rulesVersion: 1,
  seats: { min: 0, max: MAX_TRIBES },
  config: forageConfigSchema,
  state: forageStateSchema,
  orders: forageOrdersSchema,
  causes: CAUSES,

  create,
  restore,
  playersIn: ({ tribes }) => tribes.length,
  snapshot,
  hash,
  substeps: ({ match }) => match.ticksPerTurn,
  turns: ({ match }) => match.maxTurns,
  step,

  energy: energyByAccount,
  reserves: ({ agents }, { blueprints }) =>
    agents.map(({ energy, blueprint }) => {
      return { energy, capacity: blueprints[blueprint].vitality?.maxEnergy ?? 0 };
    }),
  scores: ({ tribes }) => tribes.map(({ score }) => score),
  ending: ({ turn }, { match }) => (turn >= match.maxTurns ? "turn-limit" : null),

  census,
  scene,
  frameBytes: ({ agents, resources }) => 36 * agents.id.length + 22 * resources.id.length,
  briefing,
  observe,
  describeEvent,
  bots: { random: () => random, settler: () => settler },
});
