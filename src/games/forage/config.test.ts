import { expect, test } from "vitest";
import { findProblems, describeProblem } from "../../core/schema/problems.ts";
import { forage } from "./game.ts";

const resolve = (overrides) => forage.resolveConfig(overrides);
const { human, bush } = resolve().blueprints;
const problemsOf = (config) => findProblems(forage.schemas.config, config).map(describeProblem);

test("blueprints merge over the built-in ones key by key, and populations replace the list", () => {
  const populations = [{ blueprint: "human", count: 3 }];
  const config = resolve({ blueprints: { human: { vitality: { energy: 20 } } }, populations });
  expect(config.blueprints).toEqual({
    human: { ...human, vitality: { energy: 20, maxEnergy: 100 } },
    bush,
  });
  expect(config.populations).toEqual(populations);
});

test("a new blueprint has only the components that it lists, with their defaults", () => {
  const { blueprints } = resolve({
    blueprints: { slug: { vitality: {}, motion: { walkSpeed: 1 } } },
  });
  expect(blueprints.slug).toEqual({
    vitality: human.vitality,
    motion: { walkSpeed: 1, runSpeed: 4 },
  });
});

test("extends follows a chain in any order, and carries changes to a built-in along", () => {
  const { blueprints } = resolve({
    blueprints: {
      child: { extends: "parent", motion: { runSpeed: 9 } },
      parent: { extends: "human", motion: { walkSpeed: 3, runSpeed: 5 } },
      human: { vitality: { energy: 20 } },
    },
  });
  expect(blueprints.child).toEqual({ ...blueprints.human, motion: { walkSpeed: 3, runSpeed: 9 } });
  expect(blueprints.child.vitality.energy).toBe(20);
});

test("names are matched in any letter case", () => {
  const config = resolve({
    blueprints: { FastOne: { extends: "HUMAN" } },
    populations: [{ blueprint: "fast_one", count: 1 }],
  });
  expect([config.blueprints.FastOne, config.populations[0].blueprint]).toEqual([human, "FastOne"]);
});

test("a store whose capacity alone is lowered starts full", () => {
  const { blueprints } = resolve({ blueprints: { bush: { harvestable: { maxAmount: 3 } } } });
  expect(blueprints.bush.harvestable).toMatchObject({ amount: 3, maxAmount: 3 });
});

test("a full config resolves to itself", () => {
  const config = resolve({
    blueprints: {
      humane: { vitality: { maxEnergy: 40 } },
      heir: { extends: "humane", motion: {} },
      rock: {},
    },
    populations: [
      { blueprint: "human", at: [[1, 2]] },
      { blueprint: "Heir", count: 2 },
    ],
  });
  expect(JSON.stringify(resolve(structuredClone(config)))).toBe(JSON.stringify(config));
});

const blueprints = (written) => ({ blueprints: written });
const population = (entry) => ({ populations: [{ blueprint: "human", ...entry }] });

test.each([
  [
    blueprints({ human: { vitalty: {} } }),
    'blueprints.human.vitalty is not a known key. Did you mean "vitality"?',
  ],
  [
    blueprints({ a: { extends: "humn" } }),
    'blueprints.a.extends cannot be "humn": there is no such blueprint. Did you mean "human"?',
  ],
  [blueprints({ a: { extends: "toString" } }), "there is no such blueprint"],
  [blueprints({ a: { extends: "a" } }), "blueprints.a.extends makes a loop: a extends a."],
  [
    blueprints({ c: { extends: "a" }, a: { extends: "b" }, b: { extends: "a" } }),
    "blueprints.b.extends makes a loop: b extends a extends b.",
  ],
  [
    blueprints({ human: { intelligence: { lowEnergy: 70 } }, heir: { extends: "human" } }),
    "blueprints.human.intelligence.lowEnergy must be less than safeEnergy (70), not 70.",
  ],
  [
    blueprints({
      human: { intelligence: { lowEnergy: 60 } },
      heir: { extends: "human", intelligence: { safeEnergy: 50 } },
    }),
    "blueprints.heir.intelligence.safeEnergy must be more than lowEnergy (60), not 50.",
  ],
  [
    blueprints({ human: { vitality: { maxEnergy: 60 } } }),
    "blueprints.human.vitality.maxEnergy must be more than safeEnergy (70), not 60.",
  ],
  [
    blueprints({ human: { vitality: { energy: 101 } } }),
    "blueprints.human.vitality.energy must be at most maxEnergy (100), not 101.",
  ],
  [blueprints({ bush: { harvestable: { amount: 1.5 } } }), "amount must be a whole number"],
  [blueprints({ human: { wandering: { stopChance: 2 } } }), "stopChance must be at most 1"],
  [
    blueprints({ bush: { motion: {} } }),
    "blueprints.bush.motion makes one blueprint both a resource and an agent",
  ],
  [
    blueprints({ humna: { vitality: { energy: 9 } } }),
    'blueprints.humna is a new blueprint that no population uses. Did you mean "human"?',
  ],
  [blueprints({ elk: {}, Elk: {} }), 'blueprints.Elk is another spelling of "elk"'],
  [blueprints({ ["x".repeat(65)]: {} }), "needs a name of 1 to 64 characters"],
  [
    blueprints(Object.fromEntries(Array.from({ length: 255 }, (_, i) => [`b${i}`, {}]))),
    "blueprints has 257 entries. The limit is 256.",
  ],
  [
    population({ blueprint: "bsuh", count: 1 }),
    'populations.0.blueprint cannot be "bsuh": there is no such blueprint. Did you mean "bush"?',
  ],
  [population({}), "populations.0 needs a count"],
  [
    population({
      at: [
        [1, 1],
        [129, 1],
      ],
    }),
    "populations.0.at.1 is (129, 1), which is outside the world",
  ],
  [population({ at: [[1, 1]], count: 2 }), "populations.0.count is 2, but at lists 1 point."],
  [
    population({ at: [], region: { x: 0, y: 0, width: 1, height: 1 } }),
    "populations.0.region cannot go with at.",
  ],
  [
    population({ count: 1, region: { x: 100, y: 0, width: 30, height: 5 } }),
    "populations.0.region spans (100, 0) to (130, 5), which reaches outside",
  ],
  [population({ count: 1e12 }), "populations.0.count must be at most 10000000"],
  [
    { populations: Array(2).fill({ blueprint: "bush", count: 6e6 }) },
    "populations add up to 12000000 entities.",
  ],
  [{ match: { ticksPerTurn: 100_001 } }, "match.ticksPerTurn must be at most 100000"],
  [{ match: { ticksPerTurn: 100_000, maxTurns: 20_000 } }, "match.maxTurns makes 2000000000 ticks"],
])("one problem is reported at the key that was written: %#", (config, message) => {
  expect(problemsOf(config)).toEqual([expect.stringContaining(message)]);
});
