import { expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { BUSH, worldOf } from "../forage.test-kit.ts";
import { forage } from "../game.ts";
import { encodings } from "./encoding.ts";

const [encoding] = encodings;
const SEAT = { config: forage.resolveConfig(), players: 2, player: 0 };
const MIDDLE = { x: 60, y: 60 };

const stateWith = (scene) => worldOf({ players: 2, ...scene }).snapshot();

function seen(state) {
  const numbers = encoding.observe(state, SEAT);
  return Object.fromEntries(encoding.features(SEAT).map(({ name }, i) => [name, numbers[i]]));
}

/** A part that is not named takes `goal` if that is one of its choices, and else its first. */
function ordersFor({ goal = "autopilot", ...named }, state, seat = SEAT) {
  const action = encoding
    .actions(seat)
    .map(({ name, choices }) => Math.max(0, choices.indexOf(named[name] ?? goal)));
  return encoding.orders(action, state, seat);
}

test("the living are sorted by their energy, and by whether they hold a place at food", () => {
  const crowd = [1, 2, 3].map(() => ({ ...MIDDLE, energy: 60 }));
  const agents = [{ energy: 10 }, ...crowd, { x: 120, energy: 100 }, { energy: 0, alive: false }];
  expect(
    seen(stateWith({ agents: [...agents, { tribe: 1 }], bushes: [{}, MIDDLE] })),
  ).toMatchObject({
    "starving.placed.size": 0.2,
    "starving.placed.food": 0.5,
    "fed.spare.size": 0.6,
    "fed.spare.energy": expect.closeTo(0.6),
    "full.spare.size": 0.2,
    "hungry.placed.size": 0,
    foodHeld: 0.75,
    headcount: 5 / 6,
  });
});

test("each squad follows its own goal", () => {
  const state = stateWith({ agents: [{ energy: 10 }, { energy: 40 }, { ...MIDDLE, energy: 90 }] });
  expect(ordersFor({ "starving.spare": "rest", "full.spare": "run" }, state).agents).toMatchObject([
    { id: 2, do: "run" },
    { id: 0, do: "rest" },
  ]);
});

test("a sortie takes a whole turn, and heads for the rival's cells", () => {
  const state = stateWith({ agents: [MIDDLE] });
  const cells = state.cells.map((_, cell) => (cell % 16 < 7 ? 1 : 0));
  const [{ x, y }] = ordersFor({ goal: "walk" }, { ...state, cells }).agents;
  expect(Math.hypot(x - MIDDLE.x, y - MIDDLE.y)).toBeCloseTo(20);
  expect(x).toBeLessThan(48);
});

test("an agent stays if the sortie would kill it, or gains less than the bar", () => {
  const walkers = (energy, bar) =>
    ordersFor({ goal: "walk", bar }, stateWith({ agents: [{ ...MIDDLE, energy }] })).agents.length;
  expect([walkers(33, "1"), walkers(32, "1"), walkers(33, "2.5")]).toEqual([1, 0, 0]);
});

test("harvesters spread over the stocked food that they can reach", () => {
  const bushes = [{ x: 30, amount: 0 }, { x: 40 }, { x: 50 }, { x: 70 }];
  const state = stateWith({ agents: [{}, {}, {}], bushes });
  expect(ordersFor({ goal: "harvest" }, state).agents).toEqual([
    { id: 0, do: "harvest", target: BUSH + 1 },
    { id: 1, do: "harvest", target: BUSH + 2 },
  ]);
});

test("appetite and trips set the tribe's autopilot", () => {
  expect(ordersFor({ appetite: "endless", trips: "always" }, stateWith({})).policy).toEqual({
    lowEnergy: 98,
    safeEnergy: 99,
    trips: "always",
  });
});

test("ground is rewarded as it is taken, and a death is punished", () => {
  const before = stateWith({});
  const rewardFor = (changes, outcome = 0) =>
    encoding.reward({ before, after: { ...before, ...changes }, outcome }, SEAT);
  expect(rewardFor({ cells: before.cells.map(() => 0) })).toBe(1);
  expect(rewardFor({ agents: [] })).toBe(-11 / 256);
  expect(rewardFor({}, -1)).toBe(-1);
});

test("one good action, taken in every turn, beats settler", async () => {
  const choices = { appetite: "endless", bar: "2", goal: "walk" };
  const policy = ({ state }) => ordersFor(choices, state);
  const result = await playMatch({ game: forage, seed: 0, players: [policy, "settler"] });
  expect(result.winner).toBe(0);
});
