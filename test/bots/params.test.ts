import { describe, expect, test } from "vitest";
import { readReplay, withParams } from "../../src/index.ts";
import { splitParams } from "../../src/players/params.ts";
import { ergon, scratch } from "../support/cli.ts";
import { hasPython, hosted, play, played, pythonCode, script } from "./play.test-kit.ts";

const TELLER = "export default ({ params, log }) => log(JSON.stringify(params));";
const PYTHON_TELLER = pythonCode({
  start: `first = json.loads(sys.stdin.readline())
print(json.dumps(first["params"], separators=(",", ":")))
send({"type": "ready"})`,
});

const inFolder = (folder: string, ...players: string[]) =>
  hosted(players.map((player) => ({ player, folder })));

test.each([
  ["./bot.ts", "./bot.ts", {}],
  ["./bot.ts,a=0.8,b=-.5e1,c=True,d=bold", "./bot.ts", { a: 0.8, b: -5, c: true, d: "bold" }],
  ["./bot.ts, a = 1", "./bot.ts", { a: 1 }],
  ["./bot.ts,table=./t/a=b.json", "./bot.ts", { table: "./t/a=b.json" }],
  ["./x,a=1.ts", "./x,a=1.ts", {}],
  ["./x,a=1.ts,b=2", "./x,a=1.ts", { b: 2 }],
  ["./gone.ts,a=1", "./gone.ts", { a: 1 }],
  ["./Smith, J/gone.ts", "./Smith, J/gone.ts", {}],
  ["cmd:python3 bot.py,a=1", "cmd:python3 bot.py,a=1", {}],
  ["cmd,a=1:python3 bot.py --x=1,y=2", "cmd:python3 bot.py --x=1,y=2", { a: 1 }],
  ["llm:openai/model,a=1", "llm:openai/model,a=1", {}],
])("%s is %s with %j", (written, player, params) => {
  const folder = scratch({ "bot.ts": "", "x,a=1.ts": "" });
  expect(splitParams(written, folder)).toEqual({ player, params });
});

test.each([
  ["./bot.ts,caution", /"caution" is not a parameter/],
  ["./bot.ts,caution=", /"caution=" is not a parameter/],
  ["./bot.ts,caution=0,8", /decimal point/],
  ["./bot.ts,a=1,a=2", /given twice/],
  ["./bot.ts,a=1e999", /too large/],
  ["./bot.ts,__proto__=1", /not a parameter/],
  ["sniper,a=1", /"sniper" takes no parameters/],
  ["gone.ts,a=1", /^gone\.ts: /],
])("%s is refused", async (written, message) => {
  await expect(inFolder(scratch({ "bot.ts": TELLER }), written)).rejects.toThrow(message);
});

test.each([false, true])("a script is handed its parameters (sandbox: %s)", async (sandbox) => {
  const bot = script(TELLER);
  expect((await play(`${bot},a=0.8,b=x`, { sandbox })).log[0]).toBe('{"a":0.8,"b":"x"}');
  expect((await play(bot, { sandbox })).log[0]).toBe("{}");
});

test("they are part of the name and the hash, in any order", async () => {
  const written = ["bot.ts", "bot.ts,a=1,b=2", "bot.ts,b=2.0,a=1", "me=bot.ts,a=1", "a,b=sniper"];
  const players = await inFolder(scratch({ "bot.ts": TELLER }), ...written);
  expect(players.map(({ name }) => name)).toEqual([
    "bot",
    "bot,a=1,b=2",
    "bot,b=2,a=1",
    "me",
    "a,b",
  ]);
  expect(players[1].hash).toBe(players[2].hash);
  expect(new Set(players.map(({ hash }) => hash)).size).toBe(4);
});

test("a variant of a hosted bot is the bot that would have been written so", async () => {
  const bot = script(TELLER);
  const [first, second] = await hosted([`${bot},a=1,b=2`, `${bot},a=3,b=2`]);
  const variant = withParams(first, { a: 3 });
  const { name, source, hash } = second;
  expect(variant).toMatchObject({ name, source, hash });
  expect((await played([variant, first])).log[0]).toBe('{"a":3,"b":2}');
  expect((await played([first, variant])).log[0]).toBe('{"a":1,"b":2}');
  expect(() => withParams(first, { a: NaN })).toThrow(/params/);
});

describe.skipIf(!hasPython)("a process", () => {
  test.each(["./bot.py,a=2", ".,a=2", "cmd,a=2:python3 bot.py"])("%s hears them", async (bot) => {
    const cwd = scratch({ "bot.py": PYTHON_TELLER });
    await ergon(["run", "duel", bot, "idle", "--replay", "r.jsonl"], { cwd });
    const { header, turns } = await readReplay(`${cwd}/r.jsonl`);
    expect(header.players[0]).toMatchObject({ source: bot, params: { a: 2 } });
    expect(turns[0].reports?.[0].log).toEqual(['{"a":2}']);
  });
});

test("a league tells two variants of one bot apart", async () => {
  const cwd = scratch({
    "bot.ts": 'export default ({ params }) => ({ weapon: params.weapon, move: "forward" });',
  });
  const args = ["duel", "bot.ts,weapon=hold", "bot.ts,weapon=laser", "--pairs", "1", "--json"];
  const run = await ergon(["tournament", ...args, "--workers", "1"], { cwd });
  const rejected = Object.fromEntries(
    run
      .json()
      .standings.map((row: { name: string; rejectedOrders: number }) => [
        row.name,
        row.rejectedOrders > 0,
      ]),
  );
  expect(rejected).toEqual({ "bot,weapon=hold": false, "bot,weapon=laser": true });
});
