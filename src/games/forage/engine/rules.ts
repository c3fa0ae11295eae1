import type { GameRules } from "../../../core/contract.ts";
import { oncePer } from "../../../core/data.ts";
import { champion } from "../bots/champion/champion.ts";
import { raider } from "../bots/raider.ts";
import { random } from "../bots/random.ts";
import { rover } from "../bots/rover.ts";
import { settler } from "../bots/settler.ts";
import type { ForageConfig } from "../config.ts";
import { review } from "../config/review.ts";
import { configSchema } from "../config/schema.ts";
import { assemble, causesOf, globalsOf, layoutsOf } from "./engine.ts";
import { planOf, setUp } from "./plan.ts";
import { guarded } from "./plugin-guard.ts";
import { encodings } from "../encoding/encoding.ts";
import { describeEvent, type ForageEvent } from "../events.ts";
import { MAX_TRIBES } from "../config/limits.ts";
import { forageOrdersSchema, type ForageOrders } from "../orders.ts";
import { stateSchema, type ForageState } from "../state.ts";
import { sliders, withChange } from "../config/steering.ts";
import { step } from "../step.ts";
import type { Version } from "./versions.ts";
import { briefing } from "../views/briefing.ts";
import { census, energyByAccount, reserves } from "../views/census.ts";
import { individuals } from "../views/individuals.ts";
import { observe, observeWithoutRivals } from "../views/observe.ts";
import { frameBytes, scene } from "../views/scene.ts";
import { summarizeEvents } from "../views/summary.ts";
import type { Forage } from "../world/live.ts";
import { restore } from "../world/restore.ts";
import { create } from "../world/setup.ts";
import { hash, snapshot } from "../world/snapshot.ts";
import { ending } from "../world/verdict.ts";

type ForageRules = GameRules<ForageConfig, ForageState, ForageOrders, ForageEvent, string, Forage>;

/** The game that a list of parts makes. */
export function rulesOf(version: Version): ForageRules {
  const engine = assemble(version.parts);
  const { components, processors, extensions, events } = engine;
  const plan = oncePer((config: ForageConfig) => planOf(engine, config));
  return {
    name: "forage",
    summary: "tribes that rest, eat and hold ground; with no players, a survival simulation",
    rulesVersion: version.number,
    seats: { min: 0, max: MAX_TRIBES },
    config: configSchema(components, extensions),
    presets: version.presets,
    state: stateSchema(layoutsOf([...components.values()], processors), globalsOf(processors)),
    orders: forageOrdersSchema,
    causes: causesOf(processors),
    causesIn: (config) => plan(config).causes,
    review: (config, players) => review(engine, config, players),
    withPlugins: (plugins) =>
      rulesOf({ ...version, parts: [...version.parts, ...plugins.map(guarded)] }),

    create: (setup, luck) => setUp(create(plan(setup.config), setup, luck), luck),
    restore: (state, setup) => restore(plan(setup.config), state, setup),
    playersIn: ({ tribes }) => tribes.length,
    snapshot,
    hash,
    substeps: ({ match }) => match.ticksPerTurn,
    turns: ({ match }) => match.maxTurns,
    step: (forage, orders, turn) => step(forage, orders, turn, version.mostEvents),

    energy: energyByAccount,
    reserves,
    scores: ({ tribes }) => tribes.map(({ score }) => score),
    ending,

    census,
    individuals,
    withChange,
    sliders: (forage) => sliders(forage, components),
    scene,
    frameBytes,
    briefing: (config, rehearse) => briefing(engine, config, rehearse, version.describeBlueprint),
    observe,
    summarizeEvents,
    earlierPrompts: { 1: { observe: observeWithoutRivals } },
    describeEvent: (event) => describeEvent(events, event),
    encodings,
    bots: {
      random: () => random,
      settler: () => settler,
      rover: () => rover,
      raider: () => raider,
      champion,
    },
  };
}
