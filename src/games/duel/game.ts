import { wholeSubsteps } from "../../core/clock.ts";
import { buildGame, type Game } from "../../core/game.ts";
import { bomber } from "./bots/bomber.ts";
import { champion } from "./bots/champion/champion.ts";
import { charger } from "./bots/charger.ts";
import { planner } from "./bots/planner.ts";
import { random } from "./bots/random.ts";
import { sniper } from "./bots/sniper.ts";
import { briefing } from "./prompt/briefing.ts";
import { duelConfigSchema, type DuelConfig } from "./config.ts";
import { encodings } from "./encoding.ts";
import { describeEvent, type DuelEvent } from "./events.ts";
import { CAUSES, restore, snapshot, type Duel } from "./world/live.ts";
import { observe } from "./prompt/observe.ts";
import { duelOrdersSchema, type DuelOrders } from "./orders.ts";
import { PRESETS } from "./presets.ts";
import { EPSILON } from "./world/rates.ts";
import { openingState } from "./world/setup.ts";
import { duelStateSchema, type DuelState } from "./state.ts";
import { step } from "./step.ts";

const shields = ({ ships }: Duel): number[] => ships.map((ship) => ship.shields);

export const duel: Game<DuelConfig, DuelState, DuelOrders, DuelEvent> = buildGame({
  name: "duel",
  summary: "two ships, phasers and torpedoes, with energy spent and regained in every sub-step",
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  config: duelConfigSchema,
  presets: PRESETS,
  state: duelStateSchema,
  orders: duelOrdersSchema,
  causes: CAUSES,
  drawMargin: EPSILON,

  create: ({ config }, draw) => restore(openingState(config, draw), config),
  restore: (state, { config }) => restore(state, config),
  snapshot,
  substeps: ({ time }) => wholeSubsteps(time.turnSeconds, time.substepSeconds) ?? 1,
  step,

  energy: ({ ships }) => ships.map((ship) => ship.energy),
  reserves: ({ ships }, config) =>
    ships.map(({ energy }) => ({ energy, capacity: config.ship.energy })),
  shields,
  scores: shields,
  ending({ ships, turn }, config) {
    if (ships.some((ship) => ship.shields <= 0)) return "destroyed";
    return turn >= config.time.maxTurns ? "turn-limit" : null;
  },

  briefing,
  observe,
  describeEvent,
  encodings,
  bots: { random: () => random, charger, sniper, bomber, planner, champion },
});
