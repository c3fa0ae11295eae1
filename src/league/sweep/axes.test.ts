import fc from "fast-check";
import { expect, test } from "vitest";
import { isInputError } from "../../core/errors.ts";
import { Settings } from "../../files/settings/settings.ts";
import { duel, forage } from "../../portable.ts";
import { MAX_SWEEP_POINTS } from "../limits.ts";
import { parseAxis } from "./axes.ts";
import { pointsOf } from "./points.ts";

const points = (vary: string[], game = duel, set: string[] = []) =>
  pointsOf(
    game,
    set.reduce((settings, each) => settings.set(each), new Settings(game.schemas.config)),
    vary.map(parseAxis),
  );

test.each([
  ["0.1:0.4:0.1", [0.1, 0.2, 0.3, 0.4]],
  ["0:1:0.4", [0, 0.4, 0.8]],
  ["1:-1:-1", [1, 0, -1]],
  ["2:2:1", [2]],
  [" 1e3 : 2_000 : 500 ", [1000, 1500, 2000]],
  ["3, 1,2", [3, 1, 2]],
  ["100,200,300", [100, 200, 300]],
  ["on,off", ["on", "off"]],
  ["{a: 1, b: 2},[1,2]", ["{a: 1, b: 2}", "[1,2]"]],
])("key=%s has the values %j", (text, values) => {
  expect(parseAxis(`key=${text}`)).toEqual({ key: "key", values });
});

test.each([
  ["ship.speed", "Write key=from:to:step or key=a,b,c"],
  ["ship.speed=1:3", "a range has three parts"],
  ["ship.speed=1:3:0", "the step cannot be 0"],
  ["ship.speed=3:1:1", "make the step -1"],
  ["ship.speed=1:x:1", '"x" is not a number'],
  ["ship.speed=1:2:0,5", "Write 0.5"],
  ["ship.speed=0,1,0,2", "write 0.5 and not 0,5"],
  ["ship.speed=1,,2", "one of the values is empty"],
  ["ship.speed=0:1e9:1", "1,000,000,001 points, and the limit is 2,500"],
  ["ship.sped=1,2,3", 'Did you mean "speed"?'],
  ["ship.speed=-1,2", "--vary ship.speed=-1: ship.speed"],
  ["time.substepSeconds=0.1,0.7", "time.substepSeconds=0.7"],
  ["ship.speed=2,'2'", "are the same config"],
])("--vary %s is refused: %s", (vary, cause) => {
  expect(() => points([vary])).toThrow(cause);
});

test("a grid holds every combination, over the shared settings", () => {
  const grid = points(["ship.speed=1,2", "arena.radius=300,400"], duel, ["ship.energy=50"]);
  expect(
    grid.map(({ config: { ship, arena } }) => [ship.speed, arena.radius, ship.energy]),
  ).toEqual([
    [1, 300, 50],
    [2, 300, 50],
    [1, 400, 50],
    [2, 400, 50],
  ]);
});

test("a grid may neither name a key twice nor pass the limit", () => {
  expect(() => points(["ship.speed=1,2", "ship.speed=3,4"])).toThrow("names ship.speed twice");
  expect(() => points(["ship.speed=1:51:1", "ship.energy=1:50:1"])).toThrow("2,550 points");
});

test("a key in one item of a list leaves the other items as they are", () => {
  const usual = forage.resolveConfig({}).populations;
  const [, { config }] = points(["populations.1.count=5,40"], forage);
  expect(config.populations).toEqual(usual.with(1, { ...usual[1], count: 40 }));
});

test("a range has exactly the decimals that were typed", () => {
  const whole = fc.integer({ min: -9999, max: 9999 });
  const step = whole.filter((value) => value !== 0);
  fc.assert(
    fc.property(whole, step, fc.nat(40), fc.nat(6), (from, by, steps, decimals) => {
      const typed = (units: number) => (units / 10 ** decimals).toFixed(decimals);
      const { values } = parseAxis(`k=${[from, from + steps * by, by].map(typed).join(":")}`);
      expect(values).toEqual(
        Array.from({ length: steps + 1 }, (_, i) => Number(typed(from + i * by))),
      );
    }),
  );
});

test("any text gives distinct points within the limit, or an input error", () => {
  const keys = [
    "ship.speed",
    "ship",
    "Ship.Regen_Per_Second",
    "time.maxTurns",
    "__proto__.x",
    "ship.0",
    "",
  ];
  const piece = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(..."0129::,,.-e ") },
    fc.constantFrom(..."[]{}\"'=*&!#\n", "NaN", ".inf", "null", "1e308", "1e-320", "speed: "),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...keys), fc.string({ unit: piece, maxLength: 9 }), (key, text) => {
      try {
        const configs = points([`${key}=${text}`]).map(({ config }) => JSON.stringify(config));
        expect(new Set(configs).size).toBe(configs.length);
        expect(configs.length).toSatisfy((count) => count >= 1 && count <= MAX_SWEEP_POINTS);
        expect(configs.join()).not.toContain("null");
      } catch (error) {
        if (!isInputError(error)) throw error;
        expect(error.message).toMatch(/^(--vary|at )/);
      }
    }),
    { numRuns: 600 },
  );
});
