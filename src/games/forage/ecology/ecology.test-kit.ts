import { mergedAt } from "../../../core/data.ts";
import { forage } from "../game.ts";

export const merged = (base, more) => mergedAt(base, [], more);

/** It does not stroll, and burns nothing while it waits. */
export const CALM = { wandering: { startChance: 0 }, metabolism: { idling: 0 } };

/**
 * A scenario of ticks, with one human at (10, 10) that does not stroll. `at` places more of any
 * blueprint, in ids from 1 on.
 */
function scenario({ energy = 20, human = {}, at = {}, blueprints = {}, ...rest }) {
  const still = { vitality: { energy }, wandering: { startChance: 0 } };
  const others = Object.entries(at).map(([blueprint, points]) => ({ blueprint, at: points }));
  return {
    blueprints: { ...blueprints, human: merged(still, human) },
    populations: [{ blueprint: "human", at: [[10, 10]] }, ...others],
    match: { ticksPerTurn: 1, maxTurns: 100_000 },
    ...rest,
  };
}

/** The world after each tick, from the start's at index 0. `orders` gives those of a tick. */
export function play(setUp, ticks, { seed = 1, players = 0, orders = () => [] } = {}) {
  const world = forage.create({ seed, players, config: scenario(setUp) });
  const moment = ({ events, rejected }) => {
    const state = world.snapshot();
    const { flows } = world.ledger()[0];
    return { ...state, agent: state.agents[0], events, rejected, flows, census: world.census() };
  };
  const start = moment({ events: [], rejected: [] });
  return [start, ...Array.from({ length: ticks }, (_, i) => moment(world.step(orders(i + 1))))];
}

/** The ticks in which there was an event of a type. */
export function ticksOf(course, type) {
  return course.flatMap(({ events }, tick) =>
    events.filter((e) => e.type === type).map(() => tick),
  );
}

const LIVELY = {
  extends: "human",
  metabolism: { idling: 0.4, walking: 0.5, running: 0.8, resting: 0.3, coldPerDegree: 0.01 },
  ageing: { lifespanTicks: 150 },
  breeding: { atEnergy: 60, childEnergy: 25, matureTicks: 8 },
};

/** Small and quick, with every part at work. */
export const EVERYTHING = {
  world: { width: 48, height: 48, bodyTicks: 5, maxAgents: 90 },
  blueprints: {
    vole: merged(LIVELY, {
      intelligence: { lowEnergy: 45, safeEnergy: 55, senseRadius: 20, foresight: true },
      stomach: {},
      inventory: { capacity: 3 },
      cooking: { recipes: ["jam"] },
      sharing: { keepEnergy: 48 },
      fleeing: { radius: 3 },
      heredity: {
        traits: {
          "motion.walkSpeed": { spread: 0.5, min: 0.5, max: 4, upkeep: 0.02 },
          "inventory.capacity": { spread: 1, min: 0, max: 5 },
        },
      },
    }),
    stoat: merged(LIVELY, {
      intelligence: { lowEnergy: 45, senseRadius: 6, eats: ["vole", "nut"], whenNoFood: "roam" },
      hunting: { digestTicks: 4 },
      stomach: { capacity: 1 },
      fat: { stored: 10 },
      defence: { minHunters: 2 },
      heredity: { traits: { "intelligence.lowEnergy": { spread: 3, min: 20, max: 60 } } },
    }),
    owl: merged(LIVELY, { intelligence: { lowEnergy: 49, eats: ["stoat", "owl"] }, hunting: {} }),
    bush: { harvestable: { harvestRadius: 6, cooldownTicks: 2, digestTicks: 3, spoilTicks: 12 } },
    nut: { harvestable: { amount: 2, maxAmount: 2, energyValue: 15, harvestRadius: 2 } },
    burrow: { shelter: { radius: 4 } },
  },
  recipes: { jam: { from: { bush: 2 }, ticks: 2, spoilTicks: 60 } },
  climate: {
    temperature: { mean: 10, amplitude: 10, periodTicks: 80 },
    growsAboveDegrees: 4,
    weather: { storm: { meanTicks: 6 } },
  },
  changes: [{ tick: 25, set: { "blueprints.bush.harvestable.regrowTicks": 6 } }],
  populations: [
    { blueprint: "vole", count: 10 },
    { blueprint: "bush", count: 16, patches: { count: 2, radius: 9 } },
    { blueprint: "stoat", count: 4 },
    { blueprint: "burrow", count: 2 },
    { blueprint: "vole", count: 4 },
    { blueprint: "owl", count: 2 },
    { blueprint: "nut", count: 6 },
  ],
  match: { maxTurns: 12 },
};
