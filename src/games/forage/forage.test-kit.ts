import { seededRandom } from "../../core/determinism/random.ts";
import { Ledger } from "../../core/ledger.ts";
import { assemble } from "./engine/engine.ts";
import { planOf, populationsFor } from "./engine/plan.ts";
import { forage } from "./game.ts";
import { VERSION_2 } from "./engine/versions.ts";
import { energyByAccount } from "./views/census.ts";
import { EventLog } from "./world/event-log.ts";
import { Lifecycle } from "./world/lifecycle.ts";
import { Nearby } from "./world/nearby.ts";
import { restore } from "./world/restore.ts";
import { snapshot } from "./world/snapshot.ts";

export const RESTING = { motion: "resting", mode: "survival" };
/** The id of a scene's first resource. Its agents count from 0. */
export const BUSH = 100;

/** Config overrides for the human, and for the bush's one component. */
export function tuned(human = {}, harvestable = {}) {
  return { blueprints: { human, bush: { harvestable } } };
}

export const STILL = tuned({ wandering: { startChance: 0 } });

/** A state with only the rule book's fields. Unless told otherwise, all stand at (10, 10). */
export function stateOf({ agents = [{}], bushes = [], players = 0, tick = 0 }) {
  const at = { x: 10, y: 10 };
  return {
    turn: 0,
    tick,
    agents: agents.map((agent, id) => ({
      ...{ id, blueprint: "human", tribe: players > 0 ? 0 : null, ...at, energy: 50, alive: true },
      ...{ motion: "idling", mode: "normal", target: null, nextHarvestTick: 0, ...agent },
    })),
    resources: bushes.map((bush, i) => ({
      id: BUSH + i,
      blueprint: "bush",
      ...at,
      amount: 8,
      ...bush,
    })),
    tribes: Array.from({ length: players }, () => ({ score: 0, policy: {} })),
    cells: [],
  };
}

export function worldOf({ config = {}, seed = 1, ...scene }) {
  return forage.restore(stateOf(scene), { seed, config });
}

/** Plays all the rules, and gives the state after each tick, from the start's at index 0. */
export function course({ config = {}, ...scene }, ticks) {
  const world = worldOf({ ...scene, config: { ...config, match: { ticksPerTurn: 1 } } });
  const moment = (events) => {
    const state = world.snapshot();
    return { ...state, agent: state.agents[0], events };
  };
  return [moment([]), ...Array.from({ length: ticks }, () => moment(world.step([]).events))];
}

const ENGINE = assemble(VERSION_2.parts);

/** Runs one processor, or a list of them, and no other. */
export function alone(processors, { config: overrides = {}, seed = 1, ...scene }, ticks = 1) {
  const state = stateOf(scene);
  const config = forage.resolveConfig(overrides);
  const plan = planOf(ENGINE, config);
  const live = restore(plan, state, { config, players: state.tribes.length, seed });
  const ledger = new Ledger(plan.causes, energyByAccount(live));
  const log = new EventLog(live, true, Infinity);
  const tools = { ledger, log, life: new Lifecycle(live, log), random: seededRandom(seed) };
  for (let substep = 1; substep <= ticks; substep++) {
    log.substep = substep;
    const tick = { ...tools, number: ++live.tick, substep, commands: [] };
    for (const processor of [processors].flat())
      processor.run(live, populationsFor(processor, live), { ...tick, nearby: new Nearby(live) });
  }
  const after = snapshot(live);
  const [{ flows }] = ledger.statements(energyByAccount(live));
  return {
    ...after,
    agent: after.agents[0],
    bush: after.resources[0],
    events: log.events(),
    flows,
  };
}
