import fc from "fast-check";
import { expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { duel } from "../game.ts";
import { play } from "../testing/duel.test-kit.ts";
import { eyeRadius } from "./storm.ts";

// The test kit plays turn 5, in which this eye shrinks from 150 to 120.
const config = { storm: { damagePerSecond: 2, closingTurns: 10 } };

test.each([
  [0, 300],
  [5, 175],
  [10, 50],
  [99, 50],
])("after %d turns the eye's radius is %d", (turns, radius) => {
  const closing = duel.resolveConfig({ storm: { closingTurns: 10, finalRadius: 50 } });
  expect(eyeRadius(turns, closing)).toBe(radius);
});

test("a ship outside the eye is harmed in every sub-step, and one inside in none", () => {
  const { own, enemy, eventsOf } = play({ own: { x: 119 }, config });
  expect(own.shields).toBe(100);
  expect(enemy.shields).toBeCloseTo(70, 9);
  expect(eventsOf("storm")).toEqual([
    { type: "storm", substep: 1, player: 1, damage: expect.closeTo(30, 9) },
  ]);
});

test("the eye shrinks during the turn", () => {
  const { own, eventsOf } = play({ own: { x: 135.1 }, enemy: { y: -100 }, config });
  expect(eventsOf("storm")).toMatchObject([{ substep: 75, player: 0 }]);
  expect(own.shields).toBeCloseTo(100 - 76 * 0.2, 9);
});

test("the storm destroys a ship, and then leaves the wreck alone", () => {
  const { eventsOf } = play({ enemy: { shields: 1 }, config });
  expect(eventsOf("death")).toMatchObject([{ substep: 5, player: 1 }]);
  expect(eventsOf("storm")[0].damage).toBeCloseTo(1, 9);
});

test("an eye as wide as the arena harms nobody on the rim", () => {
  const wide = { storm: { damagePerSecond: 2, finalRadius: 1000 } };
  fc.assert(
    fc.property(fc.double({ min: -1, max: 1, noNaN: true }), (heading) => {
      const { own } = play({ own: { x: 299, heading }, orders: { move: "forward" }, config: wide });
      return own.shields === 100;
    }),
  );
});

test("a model is told of the storm only where there is one", () => {
  const told = (preset) => {
    const rules = duel.resolveConfig(undefined, preset);
    const state = duel.create({ seed: 1, preset }).snapshot();
    return [duel.briefing(rules), JSON.stringify(duel.observe(state, 0, rules))];
  };
  for (const text of told(undefined)) expect(text).not.toContain("storm");
  for (const text of [...told("contest"), ...told("short")]) expect(text).toContain("storm");
});

test.each(["contest", "short"])("an empty match on %s ends early", async (preset) => {
  const { reason } = await playMatch({ game: duel, preset, seed: 1, players: ["idle", "idle"] });
  expect(reason).toBe("destroyed");
});
