// A slip in a game of your own is an input error that names its cause, and never a result.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { defineGame } from "../../src/index.ts";
import { ergon, scratch } from "../support/cli.ts";

const POT = `import { defineGame } from "ergon-arena";
import * as z from "zod";
export default defineGame({
  name: "pot", summary: "bid for a pot", rulesVersion: 1, seats: { min: 2, max: 2 },
  config: z.object({ turns: z.number().default(3), bank: z.object({ purse: z.number().default(9) }).prefault({}) }),
  state: z.object({ turn: z.number(), purses: z.array(z.number()), points: z.array(z.number()) }),
  orders: z.object({ bid: z.number().optional() }),
  causes: ["bid"],
  create: ({ config }) => ({ turn: 0, purses: [config.bank.purse, config.bank.purse], points: [0, 0] }),
  step(world, orders, turn) {
    orders.forEach(({ bid = 0 }, player) => {
      world.purses[player] -= bid;
      turn.ledger.post(player, "bid", -bid);
      world.points[player] += bid;
    });
    return [];
  },
  energy: (world) => [...world.purses],
  scores: (world) => [...world.points],
  ending: (world, config) => (world.turn >= config.turns ? "turn-limit" : null),
  briefing: () => "Bid.",
  bots: { one: () => () => ({ bid: 1 }), typo: () => () => ({ bdi: 1 }) },
});`;

const potWith = (from = "", to = "") => scratch({ "pot.ts": POT.replace(from, to) });
const RUN = ["run", "./pot.ts", "one", "idle"];

test.each([
  ["+= bid", "+= bid / bid", "in what scores gave, result.1 must be a finite number, not NaN"],
  ["[...world.points]", "[1]", "scores must give 2 numbers, one per player, not 1"],
  ['? "turn-limit" : null', "", "ending must give a reason such as"],
  [": null", ": undefined", "or null, not undefined"],
  ["return [];", "", "return a list of events, not undefined"],
  ["return [];", "return { ...world };", "return a list of events, not an object"],
  ["step(", "async step(", "step must not be async"],
  ["return [];", 'return [{ type: "bid" }];', "result.0.substep is missing"],
  ["return [];", "world.turn++; return [];", "step must leave turn as it is"],
  ['"bid", -bid', '"bid", 0', "energy gives 8 for account 0 and the ledger comes to 9"],
  [
    '"bid", -bid',
    '"bids", -bid',
    /pot.ts:13: step threw Error: "bids" is not among the causes: bid/,
  ],
  ["post(player", "post(2", /pot.ts:13: .*no account 2/],
  ["world.points[player]", "world.pts[player]", /pot.ts:14: step threw TypeError/],
  ["turn: 0, ", "", "in what create gave, result.turn is missing"],
  ["turn: 0, ", "turn: 1, ", "create must give a turn of 0, not 1"],
  ["causes:", 'draw: () => [{ type: "rect" }], causes:', 'result.0.type cannot be "rect"'],
  [
    "scores:",
    "score:",
    /pot.ts:3: defineGame: scores must be a function.\n.*Did you mean "scores"/,
  ],
  ["{ min: 2, max: 2 }", "2", "seats must be an object with keys, not 2"],
  ["z.number().optional()", "z.number()", "orders must accept {}"],
  ["export default", "nothing(); export default", /pot.ts:3: it failed while loading: Reference/],
  ['"pot"', '"duel"', "duel is the name of a built-in game"],
])("%j written as %j", async (from, to, message) => {
  const { code, stderr } = await ergon([...RUN, "--replay", "pot.jsonl"], {
    cwd: potWith(from, to),
  });

  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^((\.\/)?pot\.ts:.*\n)+$/);
  expect(code).toBe(2);
});

test("a plain z.object drops no key unseen, at any depth", async () => {
  const cwd = potWith();

  const { stderr } = await ergon([...RUN, "--set", "bank.purs=3"], { cwd });
  const { players } = (await ergon([...RUN.with(2, "typo"), "--json"], { cwd })).json();

  expect(stderr).toContain('bank.purs is not a known key. Did you mean "purse"?');
  expect(players[0].rejectedOrders).toBe(3);
});

test("what a game logs stays off stdout", async () => {
  const cwd = potWith("return [];", 'console.log("debug"); return [];');

  const { json, stderr } = await ergon([...RUN, "--json"], { cwd });

  expect(json().winner).toBe(0);
  expect(stderr).toBe("debug\n".repeat(3));
});

test("--replay never overwrites a file of another kind, such as the game", async () => {
  const cwd = potWith();
  const record = (file) => ergon([...RUN, "--replay", file], { cwd });

  expect(await record("pot.ts")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is no replay"),
  });
  expect(readFileSync(join(cwd, "pot.ts"), "utf8")).toBe(POT);
  expect([(await record("match.log")).code, (await record("match.log")).code]).toEqual([0, 0]);
});

const endless = {
  ...{ name: "endless", summary: "", rulesVersion: 1, seats: { min: 1, max: 1 }, causes: [] },
  ...{ config: z.object({}), state: z.object({ turn: z.number() }), orders: z.object({}) },
  ...{ create: () => ({ turn: 0 }), step: () => [], ending: () => null, briefing: () => "" },
  ...{ energy: () => [0], scores: () => [0] },
};

test("a game that never ends is stopped at the limit of turns", () => {
  const world = defineGame(endless).restore({ turn: 999_999 }, { seed: 1 });
  world.step([{}]);

  expect(() => world.step([{}])).toThrow("endless: ending gave no reason within the limit");
});

test("made strict, a schema keeps its descriptions, checks, loose parts and loops", () => {
  const plan = z.object({
    say: z.string().describe("A word.").optional(),
    extra: z.looseObject({}).describe("Anything.").optional(),
    pair: z
      .object({ a: z.number(), b: z.number() })
      .refine(({ a, b }) => a < b)
      .optional(),
    get next() {
      return z.array(plan).optional();
    },
  });

  const { orders } = defineGame({ ...endless, orders: plan }).schemas;

  const accepts = (value) => orders.safeParse(value).success;
  expect(accepts({ extra: { any: 1 }, next: [{ next: [{ say: "hi" }] }] })).toBe(true);
  expect(accepts({ next: [{ next: [{ sya: "hi" }] }] })).toBe(false);
  expect(accepts({ pair: { a: 2, b: 1 } })).toBe(false);
  expect(z.toJSONSchema(orders).properties).toMatchObject({
    say: { description: "A word." },
    extra: { description: "Anything." },
  });
});
