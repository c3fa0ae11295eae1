import fc from "fast-check";
import { expect, test } from "vitest";
import { SimulationControl } from "../../../match/control.ts";
import { simulate } from "../../../match/simulate.ts";
import { parseReplay } from "../../../replay/parse.ts";
import { verifyReplay } from "../../../replay/verify.ts";
import { forage } from "../game.ts";

const config = {
  world: { width: 40, height: 40 },
  blueprints: {
    deer: {
      extends: "human",
      breeding: { atEnergy: 55, childEnergy: 20 },
      stomach: {},
      fat: {},
      heredity: { traits: { "motion.walkSpeed": { spread: 0.2, min: 0.5, max: 4 } } },
    },
    wolf: { extends: "human", hunting: {}, ageing: {}, intelligence: { eats: ["deer"] } },
  },
  climate: { weather: { storm: { share: 0.3, meanTicks: 5, harvestChance: 0.5 } } },
  populations: [
    { blueprint: "deer", count: 12 },
    { blueprint: "wolf", count: 2 },
    { blueprint: "bush", count: 15 },
  ],
};
const sliders = forage.create({ seed: 1, config }).sliders();
const slider = (key) => sliders.find((each) => each.key === key);

test("the sliders are the numbers that may change, over a range that suits each", () => {
  expect(slider("climate.temperature.mean")).toMatchObject({
    value: 20,
    min: -20,
    max: 60,
    step: 0.1,
  });
  expect(slider("blueprints.wolf.hunting.chance")).toMatchObject({ min: 0, max: 1, step: 0.01 });
  expect(slider("blueprints.wolf.ageing.lifespanTicks")).toMatchObject({ max: 4000 });
  const absent = ["human.metabolism.idling", "deer.motion.walkSpeed", "deer.vitality.energy"];
  expect(absent.map((key) => slider(`blueprints.${key}`))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(forage.withRules(1).create({ seed: 1 }).sliders()).toEqual([]);
});

test.each([
  [forage, { "world.width": 10 }, "cannot change in mid-run"],
  [forage, { "blueprints.human.intelligence.lowEnergy": 99 }, "less than safeEnergy"],
  [forage, { seasons: 4 }, /is not a key that can change\.$/],
  [forage.withRules(1), { "blueprints.human.metabolism.idling": 1 }, "takes no changes"],
])("a change that cannot be is refused: %#", (game, change, message) => {
  expect(() => game.create({ seed: 1 }).change(change)).toThrow(message);
});

test("after any moves the replay verifies, and a scenario with those changes repeats the run", async () => {
  const move = fc.record({
    turn: fc.nat(4),
    slider: fc.constantFrom(...sliders),
    share: fc.nat(100),
  });
  const property = fc.asyncProperty(
    fc.array(move, { minLength: 3, maxLength: 12 }),
    async (moves) => {
      const control = new SimulationControl();
      const lines = [];
      function watch(world, tick) {
        for (const { slider, share } of moves.filter(({ turn }) => turn * 10 === tick)) {
          const { key, min, max, step } = slider;
          const set = { [key]: min + step * Math.floor(((max - min) * share) / 100 / step) };
          try {
            control.change(set);
          } catch (error) {
            expect(error.message).toMatch(/^The change: .* must be/);
          }
        }
      }
      const run = { game: forage, seed: 1, ticks: 60 };
      const steered = await simulate({
        ...run,
        config,
        control,
        watch,
        record: (_, text) => void lines.push(text),
      });
      expect(verifyReplay(parseReplay(lines.join("\n"))).status).toBe("verified");

      const repeated = await simulate({ ...run, config: { ...config, changes: steered.changes } });
      expect(repeated.census).toEqual(steered.census);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});
