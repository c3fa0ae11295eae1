import { buildGame, type Game } from "../../core/game.ts";
import { random } from "./bots/random.ts";
import { settler } from "./bots/settler.ts";
import { briefing } from "./briefing.ts";
import { census, energyByAccount } from "./census.ts";
import { forageConfigSchema, type ForageConfig } from "./config/schema.ts";
import { describeEvent, type ForageEvent } from "./events.ts";
import { MAX_TRIBES } from "./limits.ts";
import { CAUSES } from "./live.ts";
import { observe } from "./observe.ts";
import { forageOrdersSchema, type ForageOrders } from "./orders.ts";
import { restore } from "./restore.ts";
import { scene } from "./scene.ts";
import { create } from "./setup.ts";
import { hash, snapshot } from "./snapshot.ts";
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
  briefing,
  observe,
  describeEvent,
  bots: { random: () => random, settler: () => settler },
});
