// A process asks for simulations through the protocol.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import sonarDefinedHere from "../../examples/sonar.ts";
import { loadGame } from "../../src/index.ts";
import { ROOT } from "../support/cli.ts";
import { hasPython, hasSandbox, play, python, script } from "./play.test-kit.ts";

const ASK = `def ask(orders, **more):
    send({"type": "simulate", "id": 7, "orders": orders, **more})
    return json.loads(sys.stdin.readline())`;

const ONE_TURN = { config: { time: { maxTurns: 1 } } };
const PLANS = [
  [{ move: "forward" }, { weapon: "torpedo" }],
  [{ move: "sideways" }, {}],
];

/** What the Python expression gives in each turn. */
async function answersTo(question: string, setting = {}) {
  const turn = `print(json.dumps(${question}))\nsend(reply)`;
  const { log, forfeit } = await play(python({ start: ASK, turn }), setting);
  expect(forfeit).toBeNull();
  return log.filter((line) => !line.startsWith("[simulate: ")).map((line) => JSON.parse(line));
}

describe.skipIf(!hasPython)("simulate", () => {
  test.for([false, true])("gives what it gives a script (sandbox: %s)", async (sandbox, t) => {
    t.skip(sandbox && !hasSandbox);
    const plans = JSON.stringify(PLANS);
    const twin = script(`export default ({ state, simulate, log }) =>
  log(JSON.stringify(${plans}.map((orders) => simulate(state, orders))));`);
    const results = JSON.parse((await play(twin, ONE_TURN)).log[0]);
    expect(results[1].rejected).toHaveLength(1);
    expect(await answersTo(`ask(${plans})`, { ...ONE_TURN, sandbox })).toEqual([
      { type: "simulated", id: 7, results },
    ]);
  });

  test("starts from each turn's own state, or from the one that is sent", async () => {
    const once = 'ask([[{}, {}]])["results"][0]["state"]';
    const twice = `ask([[{}, {}]], state=${once})["results"][0]["state"]`;
    const turns = await answersTo(`[${twice}["turn"], ${once}["turn"]]`);
    expect(turns).toEqual([0, 1, 2, 3].map((turn) => [turn + 2, turn + 1]));
  });

  test("answers several requests in order, and before the turn ends", async () => {
    const turn = `for id in "abc": send({"type": "simulate", "id": id, "orders": [[{}, {}]]})
send(reply)
print(*[json.loads(sys.stdin.readline())["id"] for _ in range(3)], flush=True)`;
    const { log, forfeit } = await play(python({ turn }));
    expect([forfeit, log[0]]).toEqual([null, "a b c"]);
  });

  test.each([
    ["one alternative without its list", "ask([{}, {}])", /list of alternatives/],
    ["too many players", "ask([[{}, {}, {}]])", /one per player/],
    ["a state that is none", 'ask([[{}, {}]], state={"turn": 0})', /duel state.*ships/],
    ["a line past the limit", "ask([[{}, {}]] * 200000)", /longer than the limit/],
  ])("refuses %s, and the bot plays on", async (_, question, error) => {
    expect(await answersTo(question, ONE_TURN)).toEqual([
      { type: "simulated", id: 7, results: [], error: expect.stringMatching(error) },
    ]);
  });

  test("is refused before the first turn", async () => {
    const start = `${ASK}\nsys.stdin.readline()\nprint(ask([])["error"])\nsend({"type": "ready"})`;
    expect((await play(python({ start }))).log).toContain(
      "a bot may ask only during its own turn.",
    );
  });

  test("runs on the bot's clock", async () => {
    const bot = python({ start: ASK, turn: "ask([[{}, {}]] * 50000)\nsend(reply)" });
    const { forfeit } = await play(bot, { limits: { turnMs: 300, bankMs: 0 } });
    expect(forfeit).toMatchObject({
      turn: 0,
      cause: "timeout",
      detail: expect.stringMatching(/waiting for simulate/),
    });
  });

  test("but Ergon's start of it does not", async () => {
    const limits = { turnMs: 80, bankMs: 0 };
    expect(await answersTo('len(ask([[{}, {}]])["results"])', { ...ONE_TURN, limits })).toEqual([
      1,
    ]);
  });

  test.each([
    ["loaded from its file", () => loadGame(join(ROOT, "examples/sonar.ts"))],
    ["defined in this program", () => sonarDefinedHere],
  ])("shows nothing that the view hides, in a game %s", async (_, load) => {
    const rival = 'ask([[{"ping": True}, {}]])["results"][0]["state"]["submarines"][1]';
    const turn = `print(${rival})\nsend({"turn": turn, "orders": {}})`;
    const { log } = await play(python({ start: ASK, turn }), {
      game: await load(),
      config: { turns: 2 },
    });
    expect(log).toEqual(["None", "None"]);
  });
});
