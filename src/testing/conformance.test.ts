// A check that cannot fail is no check: each one is shown a game that breaks its rule.
import { expect, test } from "vitest";
import * as z from "zod";
import { buildGame } from "../core/game.ts";
import { amount } from "../core/schema/settings.ts";
import { conformanceChecks } from "./index.ts";

const encoding = {
  version: 1,
  features: () => [{ name: "energy", min: 0, max: 10 }],
  observe: (view, { player }) => [view.energy[player]],
  actions: () => [{ name: "bid", choices: ["0", "1", "2"] }],
  orders: ([bid]) => ({ bid }),
  reward: ({ outcome }) => outcome,
};
const encoded = (flaw) => ({ encodings: [{ ...encoding, ...flaw }] });

const sound = {
  name: "bids",
  summary: "",
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  config: z.strictObject({ purse: amount(10, "Energy at the start") }),
  state: z.object({ turn: z.number(), energy: z.array(z.number()), points: z.array(z.number()) }),
  orders: z.strictObject({ bid: z.number().min(0).optional() }),
  causes: ["bid"],
  create: ({ config }) => ({ turn: 0, energy: [config.purse, config.purse], points: [0, 0] }),
  step(state, orders, turn) {
    orders.forEach(({ bid = 0 }, player) => {
      const paid = Math.min(bid, state.energy[player]);
      state.energy[player] -= paid;
      state.points[player] += paid * turn.random();
      turn.ledger.post(player, "bid", -paid);
    });
    turn.endSubstep(1);
    return [];
  },
  energy: (state) => [...state.energy],
  scores: (state) => [...state.points],
  ending: (state) => (state.turn >= 3 ? "turn-limit" : null),
  briefing: (config) => `You have ${config.purse}.`,
  encodings: [encoding],
  bots: { bidder: () => () => ({ bid: 2 }) },
};

const also = (misdeed) => ({
  step(state, orders, turn) {
    const events = sound.step(state, orders, turn);
    misdeed(state, orders, turn);
    return events;
  },
});

let leaked = 0;

const FLAWS = {
  "the same seed gives the same match": also((state) => (state.points[0] += Math.random())),
  "a replay verifies": { scene: () => Math.random() },
  "watching changes nothing": { scene: (state) => (state.points[0] += 1) },
  "a restored snapshot goes on exactly as the original": also((state) => {
    Object.defineProperty(state, "hidden", { value: (state.hidden ?? 0) + 1, configurable: true });
    state.points[0] += state.hidden;
  }),
  "the ledger balances": also((state) => (state.energy[0] += 1)),
  "energy stays within its bounds": {
    reserves: (state) => [{ energy: state.points[0], capacity: 0 }],
  },
  "any JSON as orders neither throws nor produces NaN": also(
    (state, [{ bid = 0 }]) => (state.points[0] += bid * bid),
  ),
  "what a view hides stays hidden": {
    view: (state, player) => ({ ...state, energy: state.energy.with(1 - player, 0) }),
    step(state, orders, turn) {
      sound.step(state, orders, turn);
      return state.energy.map((left, player) => ({ type: "bid", substep: 1, player, left }));
    },
  },
  "no seat is favoured": also((state) => (state.points[0] += 1)),
  "the briefing follows every number in the config": { briefing: () => "You have 10." },
  "an observation has a finite number within each feature's bounds": encoded({
    observe: (view) => [view.energy[0] - 5],
  }),
  "an encoding repeats itself and changes nothing": encoded({ reward: () => Math.random() }),
  "an encoding goes by the view alone": {
    ...also((state) => (leaked = state.energy[1])),
    ...encoded({ observe: () => [leaked] }),
  },
  "every action gives orders that fit the schema": encoded({
    orders: ([bid]) => ({ bid: 1 - bid }),
  }),
  "a reward is a finite number": encoded({ reward: ({ outcome }) => 1 / outcome }),
};

test.each(conformanceChecks(buildGame(sound)))("a sound game passes: $name", ({ run }) => run());

test.each(conformanceChecks(buildGame(sound)))("a flawed game fails: $name", async ({ name }) => {
  const flawed = conformanceChecks(buildGame({ ...sound, ...FLAWS[name] }));
  await expect(flawed.find((check) => check.name === name)!.run()).rejects.toThrow();
});

test("a view that draws lots fails", async () => {
  const view = (state) => ({ ...state, points: [Math.random(), 0] });
  const checks = conformanceChecks(buildGame({ ...sound, view }));
  const check = checks.find(({ name }) => name === "what a view hides stays hidden");
  await expect(check!.run()).rejects.toThrow("two different views");
});

test.each([
  ["gives 2 numbers for 1 feature", { observe: () => [0, 0] }],
  ["energy is NaN", { observe: () => [NaN] }],
  ["must not repeat a name", { features: () => [...encoding.features(), ...encoding.features()] }],
  ["changes the state", { observe: (view) => [(view.energy[0] = 1)] }],
  ["changes the state", { reward: ({ after }) => (after.points[0] = 1) }],
  ["two different results", { orders: () => ({ bid: Math.random() }) }],
  ["Version 0 of the encoding", { version: 0, reward: () => NaN }],
])("a flawed encoding fails with: %s", async (message, flaw) => {
  const encodings = [
    { ...encoding, version: 2 },
    { ...encoding, ...flaw },
  ];
  const checks = conformanceChecks(buildGame({ ...sound, encodings })).slice(-5);
  await expect(async () => {
    for (const { run } of checks) await run();
  }).rejects.toThrow(message);
});
