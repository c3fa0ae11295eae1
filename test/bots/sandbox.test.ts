// Each guard is tried on a file or a loopback server of the test's own, with and without the sandbox.
import { once } from "node:events";
import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ergon, scratch } from "../support/cli.ts";
import {
  botOf,
  CLEAN_ORDERS,
  hasSandbox,
  hosted,
  play,
  played,
  python,
  pythonCode,
  script,
} from "./play.test-kit.ts";

const sandbox = true;

describe("a sandboxed script", () => {
  test("has nothing of Node's, even through a constructor", async () => {
    const bot = script(`export default ({ log, simulate }) => {
  const names = ["process", "fetch", "WebAssembly", "std", "os"];
  log(names.filter((name) => simulate.constructor("return typeof " + name)() !== "undefined"));
};`);
    expect((await play(bot)).log[0]).toBe('["process","fetch","WebAssembly"]');
    expect((await play(bot, { sandbox })).log[0]).toBe("[]");
  });

  test.each([
    ["one of Node's modules", "node:fs", /cannot import Node's module/],
    ["a neighbour of its folder", "../secret.json", /only from its own folder/],
    ["a link to one", "./link.json", /only from its own folder/],
    ["a hidden file", "./.hidden.json", /only from its own folder/],
  ])("may not import %s", async (_, path, message) => {
    const bot = botOf({
      "bot/bot.ts": `import found from "${path}"; export default () => found;`,
      "bot/.hidden.json": "{}",
      "secret.json": "{}",
    });
    symlinkSync(join(dirname(bot), "../secret.json"), join(dirname(bot), "link.json"));
    await expect(hosted([bot])).resolves.toHaveLength(1);
    await expect(hosted([bot], { sandbox })).rejects.toThrow(message);
  });

  test("is counted and not timed, so that even its clock repeats", async () => {
    const bot = script(`export default ({ log }) => {
  let steps = 0;
  for (const end = Date.now() + 5; Date.now() < end; ) steps++;
  log(steps, new Date().getTime(), performance.now());
};`);
    const players = await hosted([bot, "idle"], { sandbox });
    const first = await played(players, { limits: { turnMs: 0, bankMs: 0 } });
    expect(first).toMatchObject({ forfeit: null, log: { length: 4 } });
    expect((await played(players)).log).toEqual(first.log);
  });

  test("has a new budget in each turn, and a larger one to start", async () => {
    const bot = script(`const work = (steps) => { for (let i = 0; i < steps; i++); };
work(300_000);
export default ({ state }) => work(state.turn < 3 ? 60_000 : 300_000);`);
    const { forfeit } = await play(bot, { sandbox, compute: 20 });
    expect(forfeit).toMatchObject({ turn: 3, cause: "budget" });
  });

  test.each([
    ["catches the interruption", "for (;;) try { for (;;); } catch {}", "budget"],
    ["awaits for ever", "for (;;) await 1;", "budget"],
    ["simulates for ever", "for (;;) simulate(state, [{}, {}]);", "budget"],
    ["catches a lack of memory", "try { new ArrayBuffer(1e8); } catch {}", "memory"],
  ])("forfeits though it %s", async (_, code, cause) => {
    const bot = script(`export default async ({ state, simulate }) => { ${code} };`);
    const { forfeit } = await play(bot, { sandbox, compute: 20, memoryMb: 32 });
    expect(forfeit).toMatchObject({ turn: 0, cause });
  });
});

/** Python that prints which of the attempts worked. */
function attempting(attempts: Record<string, string>): string {
  return `import os, socket
def works(attempt):
    try: exec(attempt)
    except (OSError, KeyError): return False
    return True
print(*[name for name, attempt in ${JSON.stringify(attempts)}.items() if works(attempt)])`;
}

async function temptations() {
  const server = createServer((socket) => socket.on("error", () => undefined).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  vi.stubEnv("MY_SETTING", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const outside = scratch({ "secret.txt": "hush" });
  return {
    outside,
    attempts: {
      connect: `socket.create_connection(("127.0.0.1", ${(server.address() as AddressInfo).port}), 5)`,
      read: `open("${outside}/secret.txt")`,
      write: `open("${outside}/mark.txt", "w")`,
      inherit: 'os.environ["MY_SETTING"]',
      "see-ergon": `os.stat("/proc/${process.pid}")`,
      "change-itself": 'open("added.txt", "w")',
      "read-itself": 'open("bot.py")',
    },
  };
}

describe.skipIf(!hasSandbox)("a sandboxed process", () => {
  test("plays as it does outside, but reaches only its own files", async () => {
    const { outside, attempts } = await temptations();
    const bot = python({ start: attempting(attempts) });
    expect(await play(bot, { sandbox })).toMatchObject({
      log: ["read-itself"],
      orders: CLEAN_ORDERS,
    });
    expect(existsSync(join(outside, "mark.txt"))).toBe(false);
    expect((await play(bot)).log).toEqual([Object.keys(attempts).join(" ")]);
  });

  test("is built in the sandbox too, where it may write only in its copy", async () => {
    const { attempts } = await temptations();
    const folder = scratch({
      "bot.yaml": "build: python3 build.py > built.txt\nrun: python3 bot.py",
      "build.py": attempting(attempts),
      "bot.py": pythonCode({ start: 'print(open("built.txt").read().strip())' }),
    });
    expect((await play(folder, { sandbox })).log).toEqual(["change-itself read-itself"]);
  });

  test("has neither its neighbours nor hidden files, and a new /tmp in each match", async () => {
    const start = 'print(sorted(os.listdir(".")), os.listdir("/tmp")); open("/tmp/kept", "w")';
    const bot = botOf({ "bot.py": pythonCode({ start }), "rival.py": "", ".env": "KEY=hush" });
    const players = await hosted([bot, "idle"], { sandbox });
    expect((await played(players)).log).toEqual(["['bot.py'] []"]);
    expect((await played(players)).log).toEqual(["['bot.py'] []"]);
    expect((await play(dirname(bot), { sandbox })).log).toEqual(["['bot.py', 'rival.py'] []"]);
  });

  test.each([
    ["eats memory", 'kept = []\nwhile True: kept.append(b"x" * 10**6)', "memory", /64 MB/],
    ["asks for it all at once", "bytearray(10**10)", "memory", /64 MB/],
    ["fills /tmp", 'open("/tmp/a", "wb").writelines([b"x" * 10**6] * 99)', "crash", /No space/],
    [
      "starts too many processes",
      '[subprocess.Popen(["sleep", "60"]) for _ in range(140)]; time.sleep(60)',
      "memory",
      /128 processes/,
    ],
    ["imports a neighbour", "import rival", "crash", /lone \.py file/],
  ])("forfeits when it %s", async (_, turn, cause, detail) => {
    const bot = botOf({ "bot.py": pythonCode({ turn }), "rival.py": "" });
    const { forfeit } = await play(bot, { sandbox, memoryMb: 64 });
    expect(forfeit).toEqual({ turn: 0, cause, detail: expect.stringMatching(detail) });
  });
});

describe.skipIf(process.platform !== "linux")("--sandbox runs nothing, and exits 2,", () => {
  test.each([
    ["where bubblewrap is missing", {}, "./bot", /no bwrap on the PATH/],
    [
      "where it cannot start",
      { bwrap: "#!/bin/sh\necho No permissions >&2; exit 1" },
      "./bot",
      /cannot start here.*No permissions/s,
    ],
    ["for a bare command", {}, "cmd:echo > ran", /no frozen copy/],
  ])("%s", async (_, programs, bot, message) => {
    const PATH = scratch(programs);
    for (const name of Object.keys(programs)) chmodSync(join(PATH, name), 0o755);
    const ran = join(PATH, "ran");
    const cwd = scratch({ "bot/bot.yaml": `build: echo > ${ran}\nrun: echo > ${ran}` });
    const run = await ergon(["run", "duel", bot, "idle", "--sandbox"], { cwd, env: { PATH } });
    expect(run).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
    expect([ran, join(cwd, "ran")].filter(existsSync)).toEqual([]);
  });
});
