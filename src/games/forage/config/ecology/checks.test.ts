import { expect, test } from "vitest";
import { describeProblem, findProblems } from "../../../../core/schema/problems.ts";
import { EVERYTHING } from "../../ecology/ecology.test-kit.ts";
import { forage } from "../../game.ts";
import { configAt } from "../changes.ts";

const human = (written, more) => ({ blueprints: { human: written }, ...more });
const trait = (key, bounds, more) =>
  human({ ...more, heredity: { traits: { [key]: { spread: 1, ...bounds } } } });
const change = (set, more) => ({ changes: [{ tick: 5, set }], ...more });
const TRAITS = "blueprints.human.heredity.traits";

test("a full config with every part resolves to itself", () => {
  const config = forage.resolveConfig(EVERYTHING);
  expect(JSON.stringify(forage.resolveConfig(structuredClone(config)))).toBe(
    JSON.stringify(config),
  );
});

test("traits merge key by key through extends, and through a path that is parted at its dots", () => {
  const { blueprints } = forage.resolveConfig({
    blueprints: {
      human: { heredity: { traits: { "motion.walkSpeed": { spread: 1, max: 5 } } } },
      heir: { extends: "human", heredity: { traits: { motion: { walkSpeed: { upkeep: 2 } } } } },
    },
  });
  expect(blueprints.heir.heredity.traits).toEqual({
    "motion.walkSpeed": { spread: 1, min: 0, max: 5, upkeep: 2 },
  });
});

test("a change may be nested or in any letter case, and leaves the scenario as it is", () => {
  const config = forage.resolveConfig(
    change({
      climate: { temperature: { mean: -3 } },
      "blueprints.Bush.harvestable.regrow_ticks": 4,
    }),
  );
  expect(config.changes[0].set).toEqual({
    "climate.temperature.mean": -3,
    "blueprints.bush.harvestable.regrowTicks": 4,
  });
  expect([4, 5].map((tick) => configAt(config, tick).climate.temperature.mean)).toEqual([20, -3]);
});

test("changes of one tick are judged together", () => {
  const set = (key, value) => ({
    tick: 5,
    set: { [`blueprints.human.intelligence.${key}`]: value },
  });
  expect(() =>
    forage.resolveConfig({ changes: [set("lowEnergy", 80), set("safeEnergy", 90)] }),
  ).not.toThrow();
});

test.each([
  [
    human({ breeding: { childEnergy: 75 } }),
    "human.breeding.childEnergy must be less than atEnergy (75), not 75.",
  ],
  [
    human({ breeding: { atEnergy: 101 } }),
    "human.breeding.atEnergy must be at most maxEnergy (100), not 101.",
  ],
  [human({ fat: { efficiency: 1.1 } }), "fat.efficiency must be at most 1"],
  [human({ fat: { stored: 101 } }), "fat.stored must be at most capacity (100), not 101."],
  [human({ fat: { drawBelow: 61 } }), "fat.drawBelow must be at most storeAbove (60), not 61."],
  [human({ hunting: { efficiency: 2 } }), "hunting.efficiency must be at most 1"],
  [human({ shelter: {} }), "human.shelter makes one blueprint both a resource and an agent"],
  [
    human({ intelligence: { eats: ["bsuh"] } }),
    'eats.0 cannot be "bsuh": there is no such blueprint. Did you mean "bush"?',
  ],
  [
    { blueprints: { human: { intelligence: { eats: ["human"] } }, heir: { extends: "human" } } },
    'blueprints.human.intelligence.eats.0 is "human", an agent, which only a hunter can eat.',
  ],
  [
    { blueprints: { human: { intelligence: { eats: ["hut"] } }, hut: { shelter: {} } } },
    "neither a food nor an agent",
  ],
  [
    human({ inventory: {}, cooking: { recipes: ["jam"] } }),
    'recipes.0 cannot be "jam": there is no such recipe.',
  ],
  [
    human({ cooking: { recipes: ["jam"] } }, { recipes: { jam: { from: { bush: 1 } } } }),
    "cooking needs an inventory",
  ],
  [{ recipes: { jam: { from: { human: 1 } } } }, "recipes.jam.from.human cannot be"],
  [{ recipes: { jam: { from: {} } } }, "recipes.jam.from needs an ingredient"],
  [{ recipes: { jam: { from: { jam: 1 } } } }, "recipes.jam.from leads back to jam."],
  [{ recipes: { jam: { from: { bush: 1 }, yield: 1.5 } } }, "recipes.jam.yield must be at most 1"],
  [{ recipes: { human: { from: { bush: 1 } } } }, "recipes.human has the name of a blueprint."],
  [
    { climate: { weather: { a: { share: 0.6 }, b: { share: 0.5 } } } },
    "add up to 1.1. The most is 1.",
  ],
  [{ climate: { weather: { fair: {} } } }, "climate.weather.fair is the name of what remains"],
  [
    { populations: [{ blueprint: "bush", at: [], patches: { count: 1, radius: 1 } }] },
    "patches cannot go with at.",
  ],
  [
    trait("motion.walkSped"),
    `${TRAITS}.motion.walkSped is not a number in this blueprint. Did you mean "motion.walkSpeed"?`,
  ],
  [trait("intelligence.trips"), "is not a number in this blueprint."],
  [trait("fat.capacity"), "is not a number in this blueprint."],
  [trait("motion.walkSpeed", { spread: undefined }), "walkSpeed.spread is missing."],
  [trait("motion.walkSpeed", { min: -1 }), "walkSpeed.min must be at least 0"],
  [trait("motion.walkSpeed", { min: 3, max: 2 }), "walkSpeed.min must be at most max (2), not 3."],
  [trait("motion.walkSpeed", { upkeep: -1 }), "walkSpeed.upkeep must be at least 0"],
  [trait("wandering.stopChance", { max: 2 }), "stopChance.max must be at most 1"],
  [
    trait("intelligence.lowEnergy", { max: 70 }),
    "lowEnergy.max must be less than safeEnergy (70), not 70.",
  ],
  [
    trait("vitality.maxEnergy", { min: 72 }, { breeding: {} }),
    "maxEnergy.min must be at least atEnergy (75), not 72.",
  ],
  [trait("metabolism.comfortDegrees", { min: -5, upkeep: 1 }), "upkeep would make energy"],
  [change({ "world.width": 9 }), "changes.0.set.world.width cannot change in mid-run"],
  [change({ "match.cellSize": 9 }), "cannot change in mid-run"],
  [change({ "blueprints.human.vitality.energy": 9 }), "it only says what there is at the start"],
  [
    change({ "blueprints.human.fat.perTick": 9 }),
    "human has no fat, and a change cannot add a component.",
  ],
  [change({ "blueprints.human.fat": {} }), "a change cannot add a component."],
  [
    change({ "blueprints.bush.harvestable.regrowTick": 9 }),
    'Did you mean "blueprints.bush.harvestable.regrowTicks"?',
  ],
  [
    change({ "blueprints.bush.harvestable.regrowTicks": 0.5 }),
    "regrowTicks must be a whole number, not 0.5.",
  ],
  [
    change({ "blueprints.human.intelligence.lowEnergy": 70 }),
    "lowEnergy must be less than safeEnergy (70), not 70.",
  ],
  [
    change({ "blueprints.human.motion.walkSpeed": 1 }, trait("motion.walkSpeed")),
    "it is heritable",
  ],
  [
    change(
      { "blueprints.human.intelligence.safeEnergy": 50 },
      trait("intelligence.lowEnergy", { max: 60 }),
    ),
    "more than lowEnergy (60), not 50.",
  ],
  [
    change({ "climate.weather.a.share": 0.9 }, { climate: { weather: { a: {}, b: {} } } }),
    "add up to 1.1.",
  ],
])("one problem is reported at the key that was written: %#", (config, message) => {
  const problems = findProblems(forage.schemas.config, config).map(describeProblem);
  expect(problems).toEqual([expect.stringContaining(message)]);
});

const warningsOf = (config) =>
  forage.review(forage.resolveConfig(config), 0).warnings.map(describeProblem);

test.each([
  [human({ breeding: { atEnergy: 81 } }), "atEnergy is 81, which no meal can reach"],
  [human({ hunting: {} }), "hunting has no prey."],
  [{ climate: { growsAboveDegrees: 20 } }, "never warmer than 20 degrees, so no food regrows."],
  [trait("motion.walkSpeed"), "heredity has no children"],
  [trait("motion.walkSpeed", { min: 3 }, { breeding: {} }), "but the founders have 2."],
  [
    human(
      { inventory: {}, cooking: { recipes: ["jam"] } },
      { recipes: { jam: { from: { bush: 5 } } } },
    ),
    "is never cooked",
  ],
  [
    change({ "blueprints.bush.harvestable.regrowTicks": 1 }, { populations: [] }),
    "changes nothing",
  ],
  [
    { blueprints: { rock: { motion: {} } }, populations: [{ blueprint: "rock", count: 1 }] },
    "neither an agent nor a food",
  ],
])("a doubtful scenario gets one warning: %#", (config, message) => {
  expect(warningsOf(config)).toEqual([expect.stringContaining(message)]);
});

test.each([
  {},
  EVERYTHING,
  human({ breeding: { atEnergy: 80 } }),
  human(
    { breeding: { atEnergy: 95 }, inventory: {}, cooking: { recipes: ["jam"] } },
    { recipes: { jam: { from: { bush: 3 } } } },
  ),
])("a sound scenario gets none: %#", (config) => {
  expect(warningsOf(config)).toEqual([]);
});
