import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { forage, loadGame, salvage, type Bot, type Game } from "../../src/index.ts";
import { WorkerPool } from "../../src/players/bots/script/pool.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { botOf, hosted, play, played, script } from "./play.test-kit.ts";

// With the pool held open, each bot gets the worker that the last one left, as in a league.
let pool: WorkerPool;
beforeAll(() => void (pool = WorkerPool.join()));
afterAll(() => pool.leave());

describe.each([
  ["natively", false],
  ["in the sandbox", true],
])("a script that runs %s", (_, sandbox) => {
  const run = (code: string, setting = {}) => play(script(code), { sandbox, ...setting });

  test("imports its own files, packages and Ergon's helpers", async () => {
    const bot = botOf({
      "mon dossier é/bot.ts": `import { rangeTo } from "ergon-arena/duel";
import rotate from "turner";
import { move } from "./lib/plan";
import data from "./data.json";
export default ({ state }) => (console.log(rangeTo(...state.ships) > 0), { move, rotate, ...data });`,
      "mon dossier é/lib/plan.ts": 'export const move: string = "left";',
      "mon dossier é/data.json": '{ "weapon": "focused" }',
      "node_modules/turner/index.js": 'module.exports = "soft_left";',
    });
    const { orders, log } = await play(bot, { sandbox });
    expect(orders[0]).toEqual({ move: "left", rotate: "soft_left", weapon: "focused" });
    expect(log[0]).toBe("true");
  });

  test("keeps its variables through a match, and starts the next afresh", async () => {
    const bot = script(`let turns = 0;
export default () => { console.log(++turns, globalThis.seen, [].mine); globalThis.seen = Array.prototype.mine = 1; };`);
    const players = await hosted([bot, bot], { sandbox });
    const expected = ["1 undefined undefined", "2 1 1", "3 1 1", "4 1 1"];
    expect((await played(players)).log).toEqual(expected);
    expect((await played(players)).log).toEqual(expected);
  });

  test("may await, also at its top level", async () => {
    const { orders } = await run(`const move = await Promise.resolve("left");
export default async () => { await new Promise((done) => setTimeout(done, 5)); return { move }; };`);
    expect(orders).toEqual(new Array(4).fill({ move: "left" }));
  });

  test("changes nothing by editing what it is handed", async () => {
    const match = await run(`export default ({ state, config, events }) => {
  state.ships[1].shields = 0; config.ship.speed = 99; events.push({}); return { move: "left" }; };`);
    expect(match.hash).toBe((await played([() => ({ move: "left" }), "idle"])).hash);
  });

  test("draws the same random numbers as a function, by seed and seat", async () => {
    const bot: Bot = ({ random, log }) => log(random(), random());
    const { log } = await run(`export default ${bot.toString()}`);
    expect(log).toEqual((await played([bot, "idle"])).log);
    expect(log).not.toEqual((await played([bot, "idle"], { seed: 2 })).log);
    expect(new Set(log).size).toBe(4);
  });

  test("has a Math.random that repeats, and the same maths in either engine, powers apart", async () => {
    const names = "sin cos tan asin acos atan atan2 hypot exp expm1 log log2 log10 cbrt tanh";
    const bot = `({ random, log }) => { for (const name of "${names}".split(" ")) {
  let sum = 0;
  for (let i = 0; i < 200; i++) sum = (sum + Math[name](random(), random()) * 2 ** 60 % 1e6) % 1e9;
  log(name, sum);
} }`;
    const inThisThread = (0, eval)(bot) as Bot;
    expect((await run(`export default ${bot}`)).log).toEqual(
      (await played([inThisThread, "idle"])).log,
    );
    const gambler = "export default () => console.log(Math.random());";
    expect((await run(gambler)).log).toEqual((await play(script(gambler))).log);
  });

  test("forecasts a turn by the real rules", async () => {
    const { log } = await run(`let forecast;
export default ({ state, simulate, log }) => {
  if (forecast) log(JSON.stringify(forecast) === JSON.stringify(state));
  const orders = { move: "forward", weapon: "torpedo" };
  forecast = simulate(state, [orders, {}]).state;
  return orders;
};`);
    expect(log).toEqual(["true", "true", "true"]);
  });

  test.each([
    [salvage, { world: { maxTurns: 2 } }],
    [forage, { match: { maxTurns: 2 } }],
  ])("forecasts in $name as a function does, and never sees the seed", async (game, config) => {
    const bot: Bot = (context) => {
      const { state, simulate, log } = context;
      const seen = JSON.stringify([context, simulate(state, [{}, {}])]);
      log(JSON.stringify(simulate(state, [{}, {}])).length, seen.includes("987654321012"));
    };
    const setting = { game, config, seed: 987654321012 };
    const { log } = await run(`export default ${bot.toString()}`, setting);
    expect(log).toEqual((await played([bot, "idle"], setting)).log);
    expect(log[0]).toMatch(/^\d+ false$/);
  });

  test("plays a game of your own", async () => {
    const game: Game = await loadGame(join(ROOT, "examples/beacon.ts"));
    const { log } = await run(
      "export default ({ state, simulate, log }) => log(simulate(state, [{ drive: 2 }, {}]).state.rovers[0].x);",
      { game },
    );
    expect(log[0]).toBe("1");
  });

  test("has its logs and drawings kept by turn, and capped with a mark", async () => {
    const { reports } = await run(`export default ({ state, log, draw }) => {
  const at = { x: 1, y: 2 };
  if (state.turn === 0) { log("a", { b: [NaN] }); console.error("%d of", 5, 6); }
  if (state.turn === 1) { draw.line(at, at, "red"); draw.circle(at, 3); draw.text(at, "hi"); }
  if (state.turn === 2) for (let i = 0; i < 2000; i++) { log("flood"); draw.circle(at, i); }
  if (state.turn === 3) draw.circle(at, NaN);
};`);
    expect(reports[0].log).toEqual(['a {"b":[NaN]}', "5 of 6"]);
    expect(reports[1].draw).toEqual([
      { type: "line", x: 1, y: 2, x2: 1, y2: 2, color: "red" },
      { type: "circle", x: 1, y: 2, radius: 3 },
      { type: "text", x: 1, y: 2, text: "hi" },
    ]);
    expect(reports[2].draw).toHaveLength(500);
    expect(reports[2].log?.slice(-2).join()).toMatch(/log was cut.*drawings were cut/);
    expect(reports[3].log).toEqual([expect.stringMatching(/1 invalid drawing: radius/)]);
  });

  test("loses only the part of its orders that is NaN", async () => {
    const match = await run('export default () => ({ move: "left", torpedoes: [{ id: NaN }] });');
    expect(match.hash).toBe((await played([() => ({ move: "left" }), "idle"])).hash);
    expect(match.rejected[0]).toMatchObject({
      path: "torpedoes.0",
      reason: expect.stringMatching(/NaN/),
    });
  });

  test("has an error traced to its own file and line, with its last log", async () => {
    const bot = botOf({
      "bot.ts": 'import { aim } from "./aim.ts";\n\nexport default ({ state }) => aim(state);',
      "aim.ts": `type Unused = 1;
export function aim(state) {
  if (state.turn < 2) return {};
  console.log("last words");
  throw new Error("no target");
}`,
    });
    const { forfeit, log, winner } = await play(bot, { sandbox });
    expect({ winner, log }).toEqual({ winner: 1, log: ["last words"] });
    expect(forfeit).toMatchObject({ turn: 2, cause: "crash" });
    expect(forfeit?.detail).toMatch(/^Error: no target\n {2}at aim \(.*aim\.ts:5:/);
  });

  test.each([
    ["throws as it loads", 'throw "early"; export default () => ({});', "crash", /early/],
    ["rejects", 'export default async () => { throw new Error("late"); };', "crash", /late/],
    ["recurses", "const f = () => 1 + f(); export default f;", "crash", /stack/],
    ["exports no function", "export default 3;", "crash", /not a function/],
    ["misuses simulate", "export default (c) => c.simulate({}, []);", "crash", /simulate: /],
    ["never settles", "export default () => new Promise(() => {});", "timeout", /promise/],
    ["loops for ever", "export default () => { for (;;); };", sandbox ? "budget" : "timeout", /./],
  ])("forfeits when it %s", async (_, code, cause, detail) => {
    const limits = cause === "crash" ? {} : { turnMs: 200, bankMs: 0 };
    const { winner, forfeit } = await run(code, { limits, compute: 100 });
    expect(winner).toBe(1);
    expect(forfeit).toEqual({ turn: 0, cause, detail: expect.stringMatching(detail) });
  });

  test("forfeits when it eats memory, and its opponent plays on", async () => {
    const eater = script(
      "const kept = []; export default () => { for (;;) kept.push(new Array(1e6).fill(0.5)); };",
    );
    const players = await hosted([eater, script("export default () => ({});")], {
      sandbox,
      memoryMb: 32,
    });
    expect(await played(players)).toMatchObject({ winner: 1, forfeit: { cause: "memory" } });
  });
});

test.each([false, true])(
  "a script that hides its use of simulate still has it (sandbox: %s)",
  async (sandbox) => {
    const bot = script(`const name = [..."etalumis"].reverse().join("");
export default (context) => context.log(context[name](context.state, [{}, {}]).state.turn);`);
    // A limit that no other test uses gets it a worker that has never loaded the rules.
    expect((await play(bot, { sandbox, memoryMb: 99 })).log).toEqual(["1", "2", "3", "4"]);
  },
);

test("a script that may connect to a server keeps the user's extra certificates", async () => {
  const cwd = scratch({
    "none.pem": "",
    "bot.ts": "export default () => console.log(typeof fetch, process.env.NODE_EXTRA_CA_CERTS);",
  });
  const env = { NODE_EXTRA_CA_CERTS: "none.pem" };
  const { stderr } = await ergon(["run", "duel", "./bot.ts", "idle", "--logs"], { cwd, env });
  expect(stderr).toContain("function none.pem");
});

test("a trusted script finds a file that lies beside it", async () => {
  const bot = botOf({
    "é #1/bot.ts": `import { readFileSync } from "node:fs";
const files = [new URL("./move.txt", import.meta.url), __dirname + "/move.txt"];
export default ({ log }) => log(...files.map((file) => readFileSync(file, "utf8")));`,
    "é #1/move.txt": "left",
  });
  expect((await play(bot)).log[0]).toBe("left left");
});

test("a script that calls process.exit forfeits, and what it printed is kept", async () => {
  const bot = script('export default () => { process.stdout.write("bye\\n"); process.exit(4); };');
  const { forfeit, log } = await play(bot);
  expect({ log, forfeit }).toMatchObject({
    log: ["bye"],
    forfeit: { cause: "crash", detail: expect.stringContaining("code 4") },
  });
});

test("a script's hash follows all its sources, and not its place", async () => {
  const hashOf = async (helper: string) => {
    const bot = botOf({ "bot.js": 'export { default } from "./helper.js";', "helper.js": helper });
    return (await hosted([bot]))[0].hash;
  };
  const first = await hashOf("export default () => 1;");
  expect(await hashOf("export default () => 1;")).toBe(first);
  expect(await hashOf("export default () => 2;")).not.toBe(first);
});

test.each([
  ["does not compile", "export default () => {\n  let = = 1;\n};", /^bot\.ts:2: /],
  ["has no default export", "export const bot = () => ({});", /bot\.ts:1: it has no default/],
  ["imports a missing file", 'import "./gone.ts";', /^bot\.ts:1: Could not resolve/],
  [
    "imports a .env",
    'import e from "./.env" with { type: "text" }; export default () => e;',
    /\.env/,
  ],
])("a script that %s plays no match", async (_, code, message) => {
  const cwd = scratch({ "bot.ts": code, ".env": "OPENAI_API_KEY=secret" });
  const run = await ergon(["run", "duel", "./bot.ts", "idle"], { cwd });
  expect(run).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a script that can simulate is lent none of the globals of the rules' libraries", async () => {
  const bot = script(`export default ({ simulate, log }) =>
    (log(Object.getOwnPropertyNames(globalThis).filter((name) => name.includes("zod")).length), {});`);

  expect((await play(bot)).log[0]).toBe("0");
});

test("a script finds Node's globals, whether or not it names them", async () => {
  const finding = async (code: string) =>
    (await play(script(`export default ({ log }) => log(typeof ${code});`))).log[0];
  expect(await finding("structuredClone")).toBe("function");
  expect(await finding(`globalThis[[..."aotb"].reverse().join("")]`)).toBe("function");
  expect(await finding(`log.constructor("return " + [..."aotb"].reverse().join(""))()`)).toBe(
    "function",
  );
});

test("a counted script's work is the same, whatever its worker played before", async () => {
  const counter = script(`export default ({ computeLeft, log }) => {
  let steps = 0;
  for (const left = computeLeft(); left - computeLeft() < 1; ) for (let i = 0; i < 50; i++) steps++;
  log(steps, computeLeft());
};`);
  const others = [
    "export default () => { Math.sin = JSON.parse = Date.now = null; for (let i = 0; i < 777; i++); };",
    "export default () => void new Uint8Array(3e7).fill(1);",
  ];
  const players = await hosted([counter, ...others.map(script)], { sandbox: true });
  const logOf = async (index: number) => (await played([players[index], "idle"])).log;
  const first = await logOf(0);
  expect(first).toEqual(["4750 1998.804", "4700 1998.806", "4750 1998.804", "4750 1998.804"]);
  for (const other of [1, 2]) {
    await logOf(other);
    expect(await logOf(0)).toEqual(first);
  }
});
