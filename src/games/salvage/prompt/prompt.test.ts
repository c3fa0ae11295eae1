import { expect, test } from "vitest";
import { salvage } from "../game.ts";
import { asteroid, DEFAULTS, ship, stateOf, STATIONS } from "../testing/salvage.test-kit.ts";

const CONTEST = salvage.resolveConfig(salvage.presets.contest);
const viewOf = (bodies, config = DEFAULTS) => salvage.observe(stateOf(bodies), 0, config);

test.each([
  "ends early once one team cannot catch up",
  "After 50 turns, it ends in a draw",
  "of 15 to 30 tons appear anywhere, in pairs",
  "at speeds up to 18",
  "as many again every 25 turns",
  "It bounces off\nthe enemy's",
  "50% goes into the station's vault",
])("the briefing says %j in a contest, and not by default", (rule) => {
  expect(salvage.briefing(CONTEST)).toContain(rule);
  expect(salvage.briefing(DEFAULTS)).not.toContain(rule);
});

test("a model is told what each ship will hit first, when, and with what result", () => {
  const { yourShips } = viewOf({
    ships: [ship(0, { vx: 10 }), ship(1, { y: 100, vx: 10 }), ship(2, { y: -100 })],
    asteroids: [
      asteroid(8, { x: 200, mass: 25 }),
      asteroid(9, { x: 100, mass: 25 }),
      asteroid(10, { x: 100, y: 100, mass: 36 }),
    ],
  });

  expect(yourShips.map(({ nextImpactIfDrifting }) => nextImpactIfDrifting)).toEqual([
    { kind: "asteroid", id: 9, outcome: "comes aboard", turnsToImpact: expect.closeTo(7.8) },
    { kind: "asteroid", id: 10, outcome: "crash", turnsToImpact: expect.closeTo(7.6) },
    null,
  ]);
});

test("it is told whether the enemy's station will let a ship in", () => {
  const ships = [ship(0, { x: STATIONS[1].x - 100, y: STATIONS[1].y, vx: 30 })];
  const outcome = (config) => viewOf({ ships }, config).yourShips[0].nextImpactIfDrifting.outcome;

  expect([DEFAULTS, CONTEST].map(outcome)).toEqual(["dock", "bounce"]);
});

test("it is told which ships have room for each asteroid", () => {
  const view = viewOf({
    ships: [ship(0, { cargo: 20, fuel: 5 }), ship(1, { y: 50 })],
    asteroids: [
      asteroid(8, { x: 90, mass: 20 }),
      asteroid(9, { x: 99, mass: 20, material: "uranium" }),
    ],
  });

  expect(view.yourShips[0]).toMatchObject({ holdRoom: 10, tankRoom: 25 });
  expect(view.asteroids.map(({ fitsShips }) => fitsShips)).toEqual([[1], [0]]);
});
