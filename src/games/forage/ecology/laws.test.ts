// What holds of every scenario, whichever parts it uses.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mapValues } from "../../../core/data.ts";
import { conformanceChecks } from "../../../testing/index.ts";
import { course, RESTING, stateOf } from "../forage.test-kit.ts";
import { forage } from "../game.ts";
import { CALM, EVERYTHING, merged } from "./ecology.test-kit.ts";

const OPTIONAL = [
  "stomach",
  "fat",
  "sharing",
  "fleeing",
  "defence",
  "breeding",
  "ageing",
  "heredity",
  "cooking",
];

/** The scenario that has every part, less some of them. */
const scenarios = fc.subarray(OPTIONAL).map((dropped) => ({
  ...EVERYTHING,
  blueprints: mapValues(EVERYTHING.blueprints, (blueprint) =>
    Object.fromEntries(Object.entries(blueprint).filter(([name]) => !dropped.includes(name))),
  ),
}));

const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);

test("the scenario that has every part sets every part to work", () => {
  const world = forage.create({ seed: 1, players: 2, config: EVERYTHING });
  const events = Array.from({ length: 20 }, () => world.step([]).events).flat();
  expect([...new Set(events.map(({ type }) => type))].sort().join(" ")).toBe(
    "birth cooking death depletion harvest kill meal recovery spoilage",
  );
  expect(events.map(forage.describeEvent).join("\n")).not.toMatch(/undefined|NaN|: /);
  const flowing = forage.causes.filter((cause) => world.ledger().some(({ flows }) => flows[cause]));
  // Births and gifts stay within an account.
  expect(forage.causes.filter((cause) => !flowing.includes(cause))).toSatisfy((idle) =>
    idle.every((cause) => ["birth", "sharing"].includes(cause)),
  );
});

test("without rest and regrowth, no part makes energy", () => {
  fc.assert(
    fc.property(scenarios, fc.nat(), (scenario, seed) => {
      const free = { idling: 0, walking: 0, running: 0, resting: 0.05, coldPerDegree: 0 };
      const blueprints = mapValues(scenario.blueprints, (blueprint) =>
        merged(blueprint, {
          ...(blueprint.extends && {
            metabolism: free,
            rejuvenation: { restorePerTick: 0 },
            vitality: { energy: 40 },
          }),
          ...(blueprint.harvestable && { harvestable: { regrowTicks: 0 } }),
        }),
      );
      const config = forage.resolveConfig({ ...scenario, blueprints, changes: [] });
      const world = forage.create({ seed, config });
      const held = (units = []) => sum(units, ({ energy }) => energy);
      let before = Infinity;
      const watch = () => {
        const { agents, resources } = world.snapshot();
        const total =
          sum(agents, (a) => a.energy + (a.fat ?? 0) + held(a.stomach) + held(a.inventory)) +
          sum(resources, (r) => r.amount * config.blueprints[r.blueprint].harvestable.energyValue);
        expect(total).toBeLessThanOrEqual(before + 1e-9);
        before = total;
      };
      for (let turn = 0; turn < 8; turn++) world.step([], { watch });
    }),
    { numRuns: 20 },
  );
});

test("a restored world goes on exactly, and the books and the census balance", () => {
  fc.assert(
    fc.property(
      scenarios,
      fc.nat(),
      fc.nat(3),
      fc.integer({ min: 1, max: 9 }),
      (scenario, seed, players, ticksPerTurn) => {
        const config = forage.resolveConfig({ ...scenario, match: { ticksPerTurn } });
        const world = forage.create({ seed, players, config });
        const founders = world.census().total.alive;
        for (let turn = 0; turn < 12; turn++) {
          const copy = forage.restore(JSON.parse(JSON.stringify(world.snapshot())), {
            seed,
            config,
          });
          const looks = (each) => JSON.stringify([each.hash(), each.frame().scene, each.census()]);
          expect(looks(copy)).toBe(looks(world));
          expect(copy.step([]).events).toEqual(world.step([]).events);
          expect(looks(copy)).toBe(looks(world));
        }
        for (const { opening, closing, flows } of world.ledger())
          expect(opening + sum(Object.values(flows), Number)).toBeCloseTo(closing, 6);
        const { alive, dead, births } = world.census().total;
        expect(alive + dead).toBe(founders + births);
      },
    ),
    { numRuns: 20 },
  );
});

test("the length of a turn changes nothing", () => {
  const [one, seven] = [1, 7].map((ticksPerTurn) => {
    const world = forage.create({
      seed: 5,
      config: { ...EVERYTHING, match: { ticksPerTurn, maxTurns: 999 } },
    });
    while (world.turn < 140 / ticksPerTurn) world.step([]);
    return { ...world.snapshot(), turn: 0 };
  });
  expect(seven).toEqual(one);
});

describe("the seed decides ties, and no species, tribe or age is favoured", () => {
  const SEEDS = 600;
  /** An old agent of the first species and tribe, and two that each differ from it in those. */
  const rivals = (more) => [
    { blueprint: "a", ...more },
    { blueprint: "a", ...more },
    { blueprint: "b", tribe: 1, ...more },
  ];

  function expectEven(agents, written, winnerIn, choices = 3) {
    const config = forage.resolveConfig({ ...written, match: { ticksPerTurn: 1 } });
    const wins = new Array(choices).fill(0);
    for (let seed = 0; seed < SEEDS; seed++) {
      const world = forage.restore(stateOf({ agents, players: 2 }), { seed, config });
      const { events } = world.step([]);
      wins[winnerIn(world.snapshot().agents, events)]++;
    }
    const deviation = Math.sqrt((SEEDS * (choices - 1)) / choices ** 2);
    for (const count of wins)
      expect(Math.abs(count - SEEDS / choices)).toBeLessThan(3.5 * deviation);
  }

  const species = (more) => ({ a: { vitality: {}, ...more }, b: { extends: "a" } });
  const wolf = { intelligence: { eats: ["a", "b"] }, hunting: {} };

  test("among prey that are equally near", () => {
    const agents = [...rivals({ x: 15 }), { energy: 20 }];
    expectEven(agents, { blueprints: { ...species(), human: wolf } }, (all) => all[3].target);
  });

  test("for the last place under maxAgents", () => {
    const config = { blueprints: species({ breeding: {} }), world: { maxAgents: 4 } };
    expectEven(rivals({ energy: 90 }), config, (all) => all[3].parent);
  });

  test("among hunters that are equally near to one that flees", () => {
    const hunters = rivals({}).map((agent, i) => ({
      ...agent,
      x: [7, 13, 10][i],
      y: [10, 10, 7][i],
    }));
    const blueprints = {
      ...species({ intelligence: { eats: ["human"] }, hunting: {} }),
      human: { fleeing: {} },
    };
    expectEven([...hunters, {}], { blueprints }, (all) => [14, 6, 10].indexOf(all[3].x));
  });

  test("among the needy that are equally near to a giver", () => {
    const agents = [{ ...RESTING, energy: 20 }, { ...RESTING, energy: 20 }, { energy: 90 }];
    const blueprints = { human: merged(CALM, { sharing: {} }) };
    expectEven(agents, { blueprints }, (all) => all.findIndex(({ energy }) => energy > 21), 2);
  });

  test("for who moves first, of two that hunt each other", () => {
    const blueprints = species({ ...wolf, motion: {} });
    const agents = rivals({ energy: 20 })
      .slice(1)
      .map((agent, i) => ({ ...agent, x: 10 + 4 * i }));
    expectEven(
      agents,
      { blueprints },
      (all) => all.findIndex(({ motion }) => motion === "running"),
      2,
    );
  });
});

test("a hunter's prey stays the same agent as rows come and go before it", () => {
  const config = {
    world: { bodyTicks: 0 },
    blueprints: {
      human: {
        ...CALM,
        breeding: { atEnergy: 2, childEnergy: 1, cooldownTicks: 0 },
        metabolism: { idling: 0.6, resting: 0.6 },
      },
      deer: { vitality: {} },
      wolf: { vitality: {}, intelligence: { eats: ["deer"] }, hunting: {} },
    },
  };
  const agents = [
    { energy: 90 },
    { blueprint: "deer", x: 50 },
    { blueprint: "deer", x: 20 },
    { blueprint: "wolf", energy: 9 },
  ];
  const ticks = course({ agents, config }, 12).slice(1);
  expect(ticks.at(-1).tallies.human).toMatchObject({ births: 12, bodiesGone: 10 });
  expect(ticks.map((state) => state.agents[3].target)).toEqual(Array(12).fill(2));
});

describe("the conformance suite, on the scenario that has every part", () => {
  const config = { ...EVERYTHING, match: { maxTurns: 5 } };
  for (const { name, run } of conformanceChecks(forage, { config, runs: 3 })) test(name, run);
});
