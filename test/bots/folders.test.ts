// Bots of several files, bot.yaml, and what a process is told.
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadGame } from "../../src/index.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import {
  botOf,
  CLEAN_ORDERS,
  hasPython,
  hasSandbox,
  hosted,
  play,
  played,
  python,
  pythonCode,
  script,
} from "./play.test-kit.ts";

/** Its bot.yaml is the sample of format 1, which must always open. */
const C_BOT = join(ROOT, "test/bots/fixtures/c-bot");

const refusal = (message: RegExp) => ({
  name: "InputError",
  message: expect.stringMatching(message),
});

describe.skipIf(!program("cc"))("a bot in C", () => {
  test.for([false, true])("is built in a copy, and plays (sandbox: %s)", async (sandbox, t) => {
    t.skip(sandbox && !hasSandbox);
    expect((await play(C_BOT, { sandbox })).orders).toEqual(new Array(4).fill({ move: "forward" }));
    expect(readdirSync(C_BOT).sort()).toEqual(["bot.c", "bot.yaml"]);
  });

  test("that does not compile plays no match, and shows the compiler's words", async () => {
    const cwd = scratch({ "c/bot.yaml": "build: cc bot.c\nrun: ./a.out", "c/bot.c": "\nint = ;" });
    const { code, stderr } = await ergon(["run", "duel", "./c", "idle"], { cwd });
    expect(code).toBe(2);
    expect(stderr).toMatch(/its build failed.*bot\.c:2:/s);
  });
});

test.each([
  ["is empty", { "notes.txt": "" }, /holds no bot/],
  ["holds two bots", { "bot.ts": "", "bot.py": "" }, /both bot\.ts and bot\.py/],
  ["misspells a key", { "bot.yaml": "run: ./a\nbiuld: make" }, /bot\.yaml:2: .*mean "build"/],
  ["has no run command", { "bot.yaml": "build: make" }, /bot\.yaml:1: run/],
  ["is of a later format", { "bot.yaml": "format: 2\nrun: ./a" }, /bot\.yaml:1: .*Upgrade/],
  [
    "has a command from a web page",
    { "bot.yaml": "run: sh\u00a0a.sh" },
    /yaml:1: .*no-break space/,
  ],
  ["runs a missing program", { "bot.yaml": "run: ./gone" }, /no program "\.\/gone"/],
  ["runs a missing script", { "bot.yaml": "run: sh gone.sh" }, /no file "gone\.sh"/],
  ["builds for ever", { "bot.yaml": "build: sleep 600\nrun: ./a" }, /within 100 ms/],
])("a folder that %s is refused", async (_, files, message) => {
  await expect(hosted([scratch(files)], { buildMs: 100 })).rejects.toMatchObject(refusal(message));
});

test("a folder may not bring along a file from outside by a link", async () => {
  const folder = scratch({ "bot/bot.py": "", "rival.py": "" });
  symlinkSync(join(folder, "rival.py"), join(folder, "bot/copy.py"));
  await expect(hosted([join(folder, "bot")])).rejects.toMatchObject(refusal(/is a link/));
});

test("files that are all called bot are named after their folders", async () => {
  const code = "export default () => ({});";
  const folder = scratch({ "red/bot.ts": code, "blue/bot.js": code, "bot.ts": code });
  const namesOf = async (...paths: string[]) =>
    (await hosted(paths.map((player) => ({ player, folder })))).map(({ name }) => name);
  expect(await namesOf("red/bot.ts", "blue/bot.js", "./bot.ts")).toEqual(["red", "blue", "bot"]);
  expect(await namesOf("red/bot.ts", "red/bot.ts")).toEqual(["bot", "bot-2"]);
});

describe.skipIf(!hasPython)("a Python bot", () => {
  const withHelper = (helper: string) =>
    botOf({ "bot.py": pythonCode({ start: "import helper" }), "helper.py": helper });

  test("imports its neighbours, which count in its hash, as a file or as a folder", async () => {
    const [first, second] = [withHelper("a = 1"), withHelper("a = 2")];
    const players = await hosted([first, dirname(first), second, dirname(second)]);
    expect(new Set(players.map(({ hash }) => hash)).size).toBe(4);
    expect(await played(players.slice(0, 2))).toMatchObject({
      orders: CLEAN_ORDERS,
      players: [{ forfeit: null }, { forfeit: null }],
    });
  });

  test("with a syntax error plays no match", async () => {
    await expect(hosted([withHelper("\ndef (")])).rejects.toMatchObject(
      refusal(/helper\.py:2: SyntaxError/),
    );
  });

  test("nor with one in a package, though a file that it never imports may be broken", async () => {
    const files = { "bot.py": "from plans import rush", "plans/old.py": "print 1" };
    await expect(hosted([scratch({ ...files, "plans/rush.py": "" })])).resolves.toHaveLength(1);
    const broken = scratch({ ...files, "plans/rush.py": "from . import old" });
    await expect(hosted([broken])).rejects.toMatchObject(refusal(/old\.py:1: SyntaxError/));
  });

  test("needs Python", async () => {
    const run = await ergon(["run", "duel", python(), "idle"], { env: { PATH: scratch() } });
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining("needs Python 3") });
  });

  test("hears the protocol's three messages, and never the seed", async () => {
    const heard = join(scratch(), "heard.jsonl");
    const start = `def overheard(lines):
    for line in lines:
        with open(${JSON.stringify(heard)}, "a") as file: file.write(line)
        yield line
sys.stdin = overheard(sys.stdin)`;
    await play(python({ start }), { seed: 987654321012 });
    const text = readFileSync(heard, "utf8");
    const messages = text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(messages.map((message) => Object.keys(message).join())).toEqual([
      "type,protocol,game,player,players,config,limits,botSeed,params",
      ...new Array(4).fill("type,turn,state,events,rejected,bankMs"),
      "type,result",
    ]);
    expect(messages[0]).toMatchObject({ type: "start", protocol: 1, game: "duel", player: 0 });
    expect(messages[5]).toMatchObject({ type: "end", result: { turns: 4 } });
    expect(text).not.toContain("987654321012");
  });

  test("plays a game of your own", async () => {
    const game = await loadGame(join(ROOT, "examples/beacon.ts"));
    const bot = python({ turn: 'send({"turn": turn, "orders": {"drive": 1}})' });
    const expected = await played([() => ({ drive: 1 }), "idle"], { game });
    expect((await play(bot, { game })).hash).toBe(expected.hash);
  });

  test("finds no .env beside it, and neither it nor a script inherits a key", async () => {
    const secrets = {
      OPENAI_API_KEY: "hush",
      HF_TOKEN: "hush",
      QUEUE: "redis://me:hush@localhost",
    };
    for (const [name, value] of Object.entries({ ...secrets, MY_DEPTH: "three" }))
      vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const names = JSON.stringify([...Object.keys(secrets), "MY_DEPTH"]);
    const start = `print([os.environ.get(name) for name in ${names}], os.path.exists(".env"))`;
    const bot = botOf({ "bot.py": pythonCode({ start }), ".env": "KEY=hush" });
    for (const written of [bot, dirname(bot)])
      expect((await play(written)).log).toEqual(["[None, None, None, 'three'] False"]);
    const spy = script(`export default (c) => c.log(${names}.map((name) => process.env[name]));`);
    expect((await play(spy)).log[0]).toBe('[undefined,undefined,undefined,"three"]');
  });
});
