// Process bots as people write them by accident.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readReplay } from "../../src/index.ts";
import { ergon, scratch } from "../support/cli.ts";
import {
  botOf,
  CLEAN_ORDERS,
  hasPython,
  hosted,
  play,
  played,
  python,
  pythonCode,
} from "./play.test-kit.ts";

const HASTY = { limits: { turnMs: 300, bankMs: 0 } };
const BLOCK = 'print("x" * 65536, end="")';

describe.skipIf(!hasPython)("plays exactly as a clean bot", () => {
  test.each([
    ["is clean", {}],
    ["prints a banner", { start: 'print("My bot 1.0, ready for orders")' }],
    ["prints debug text", { turn: 'print("orders:", reply)\nprint(reply)\nsend(reply)' }],
    [
      "prints stray JSON",
      { turn: 'for x in [message, {"turn": turn}, {"orders": 1}, [1], None, reply]: send(x)' },
    ],
    ["prints bytes that are no text", { turn: 'os.write(1, b"\\xff\\x00\\xc3\\n")\nsend(reply)' }],
    ["floods stderr", { turn: 'sys.stderr.write("flood\\n" * 1000000)\nsend(reply)' }],
    ["floods stdout", { turn: 'print("flood\\n" * 100000)\nsend(reply)' }],
    ["prints one vast line", { turn: 'print("x" * 5000000)\nsend(reply)' }],
    ["ends lines with CRLF", { start: 'sys.stdout.reconfigure(newline="\\r\\n")' }],
    [
      "writes a reply in pieces",
      {
        turn: 'for c in json.dumps(reply) + "\\n":\n    os.write(1, c.encode()); time.sleep(0.001)',
      },
    ],
    ["takes seconds to start", { start: "time.sleep(2)" }],
    ["answers twice", { turn: 'send(reply)\nsend({"turn": turn, "orders": {"move": "stop"}})' }],
    [
      "answers for an earlier turn first",
      { turn: 'send({"turn": turn - 1, "orders": {"move": "stop"}})\nsend(reply)' },
    ],
    ["exits with an error after the match", { end: "sys.exit(1)" }],
    ["never exits", { end: "time.sleep(600)" }],
  ])("one that %s", async (_, parts) => {
    const match = await play(python(parts), { limits: { turnMs: 1000, bankMs: 500 } });
    expect(match).toMatchObject({ forfeit: null, orders: CLEAN_ORDERS, rejected: [] });
  });

  test("one that lives in a path with spaces, accents and quotes", async () => {
    const bot = botOf({ "Zoë's $bots/mon robot é.py": pythonCode() });
    expect((await play(bot)).orders).toEqual(CLEAN_ORDERS);
  });

  test("one that is a command line", async () => {
    const cwd = scratch({ "my bot.py": pythonCode() });
    const run = await ergon(["run", "duel", 'cmd:python3 "my bot.py"', "idle", "--json"], { cwd });
    expect(run.json().players[0]).toMatchObject({ name: "my bot", forfeit: null });
  });
});

describe.skipIf(!hasPython)("is told what it got wrong", () => {
  test("what it prints on either stream is its log, cut with a mark", async () => {
    const turn = 'print("out", turn)\nprint("e" * 9000 * turn, file=sys.stderr)\nsend(reply)';
    const { reports } = await play(python({ turn }));
    expect(reports[0].log?.toSorted()).toEqual(["", "out 0"]);
    expect(reports[1].log?.at(-1)).toMatch(/log was cut at 8000 characters/);
  });

  test("a note and drawings are kept, and what is neither is named", async () => {
    const circle = { type: "circle", x: 1, y: 2, radius: 3 };
    const extras = JSON.stringify({ note: "é", draw: [circle, { type: "star" }], mood: 1 });
    const { reports } = await play(python({ turn: `send({**reply, **${extras}})` }));
    expect(reports[0]).toMatchObject({ note: "é", draw: [circle] });
    expect(reports[0].log?.join()).toMatch(/ignored "mood".*dropped 1 invalid drawing/);
  });

  test.each([
    ["NaN", '"torpedoes":[{"id":NaN}]', "torpedoes.0", /NaN/],
    ["a huge number", '"torpedoes":[{"id":1e999}]', "torpedoes.0", /Infinity/],
    ["a huge integer", `"torpedoes":[{"id":${"9".repeat(30)}}]`, "torpedoes.0", /id/],
    ["a wrong type", '"rotate":7', "rotate", /soft_left/],
    ["an unknown key", '"rotat":"none"', "rotat", /Did you mean "rotate"/],
    ["__proto__", '"__proto__":{"weapon":"torpedo"}', "__proto__", /not a known key/],
  ])("%s loses that part alone", async (_, part, path, reason) => {
    const turn = `print(json.dumps(message["rejected"]))
print('{"turn":%d,"orders":{"move":"forward",${part}}}' % turn, flush=True)`;
    const match = await play(python({ turn }));
    expect(match.hash).toBe((await played([() => ({ move: "forward" }), "idle"])).hash);
    expect(JSON.parse(match.log[1])).toEqual([
      { player: 0, path, reason: expect.stringMatching(reason) },
    ]);
  });

  test.each([
    ["forgets to flush", "print(json.dumps(reply))", 0, /must flush/],
    ["forgets the newline", "os.write(1, json.dumps(reply).encode())", 0, /no newline/],
    ["prints a word before it", 'print("hm", end=""); send(reply)', 0, /on the same line/],
    ["prints a dict, not JSON", "print(reply, flush=True)", 0, /waiting for \{"turn":0,.*as JSON/],
    ["sends bare orders", 'send(reply["orders"])', 0, /waiting for \{"turn":0,/],
    ["always answers for turn 0", 'send({**reply, "turn": 0})', 1, /answered for turn 0, but/],
    ["loops for ever", "while True: pass", 0, /no answer within 300 ms/],
    ["floods for ever", 'while True: print("flood")', 0, /no answer within 300 ms/],
    ["sends an endless line", `while True: ${BLOCK}`, 0, /longer than the limit of 1 MB/],
  ])("one that %s times out", async (_, turn, when, hint) => {
    const match = await played(await hosted([python({ turn }), python()]), HASTY);
    expect(match.winner).toBe(1);
    expect(match.forfeit).toEqual({
      turn: when,
      cause: "timeout",
      detail: expect.stringMatching(hint),
    });
    expect(match.players[1].forfeit).toBeNull();
  });

  test.each([
    ["prints a dict", "print(reply, flush=True)", /not valid JSON at character 2: .*json\.dumps/],
    ["prints bytes", "print(json.dumps(reply).encode(), flush=True)", /prints bytes/],
    ["indents", "print(json.dumps(reply, indent=2), flush=True)", /on one line/],
    ["encodes twice", "send(json.dumps(reply))", /JSON of another shape/],
    ["forgets the turn", 'send({"orders": {}})', /JSON of another shape/],
    ["sends the turn as text", 'send({**reply, "turn": "0"})', /answered for turn "0"/],
    ["writes UTF-16", 'os.write(1, (json.dumps(reply) + "\\n").encode("utf-16"))', /UTF-16/],
    ["answers on standard error", "print(json.dumps(reply), file=sys.stderr)", /to standard error/],
    ["is still thinking", "while True: pass", /still computing/],
  ])("one that %s is not told to flush", async (_, turn, cause) => {
    const { forfeit } = await play(python({ turn }), HASTY);
    expect(forfeit?.detail).toMatch(cause);
    expect(forfeit?.detail).not.toMatch(/must flush/);
  });

  test("one that is never ready times out", async () => {
    const { forfeit } = await play(python({ start: "time.sleep(600)" }), {
      limits: { startMs: 200 },
    });
    expect(forfeit?.detail).toMatch(/not ready within 200 ms/);
  });

  test("slow turns draw on the bank, until it is empty", async () => {
    const turn = 'print(message["bankMs"])\ntime.sleep(0.3 if turn == 0 else 600)\nsend(reply)';
    const bot = python({ start: "sys.stdout.reconfigure(line_buffering=True)", turn });
    const { log, forfeit } = await play(bot, { limits: { turnMs: 0, bankMs: 800 } });
    expect(forfeit).toMatchObject({ turn: 1, cause: "timeout" });
    expect(log[0]).toBe("800");
    expect(Number(log[1])).toBeLessThan(800);
  });
});

describe.skipIf(!hasPython)("forfeits with its last words", () => {
  const flood = 'print("noise\\n" * 200000); sys.stderr.write("noise\\n" * 200000)';

  test.each([
    ["crashes before it is ready", { start: "1 / 0" }, 0, /bot\.py", line 4.*ZeroDivision/s],
    ["crashes on turn 0", { turn: 'raise KeyError("oops")' }, 0, /code 1.*KeyError: 'oops'/s],
    ["crashes after a flood", { turn: `${flood}\nsys.exit("my end")` }, 0, /my end$/],
    ["exits quietly", { turn: "if turn == 2: sys.exit(0)\nsend(reply)" }, 2, /with code 0/],
    ["is ended by a signal", { turn: "os.abort()" }, 0, /SIGABRT/],
    ["recurses", { start: "def f(): f()", turn: "f()" }, 0, /RecursionError/],
  ])("one that %s", async (_, parts, turn, words) => {
    const { winner, forfeit } = await play(python(parts));
    expect(winner).toBe(1);
    expect(forfeit).toEqual({ turn, cause: "crash", detail: expect.stringMatching(words) });
  });

  test("a traceback names the author's own file", async () => {
    const bot = python({ turn: "1 / 0" });
    expect((await play(bot)).forfeit?.detail).toContain(`File "${bot}", line 12`);
  });

  test("a last answer counts, even when the bot exits at once", async () => {
    const match = await play(python({ turn: "send(reply)\nif turn == 3: os._exit(1)" }));
    expect(match).toMatchObject({ forfeit: null, orders: CLEAN_ORDERS });
  });
});

describe.skipIf(!hasPython || process.platform !== "linux")("leaves the others unharmed", () => {
  test.each([
    ["eats memory", 'kept = []\nwhile True: kept.append(b"x" * 10**6)'],
    ["leaves that to a child", 'subprocess.run([sys.executable, "-c", EAT])'],
  ])("one that %s", async (_, turn) => {
    const start = `EAT = 'import time; kept = b"x" * 10**8; time.sleep(60)'`;
    const match = await played(await hosted([python({ start, turn }), python()], { memoryMb: 64 }));
    expect(match).toMatchObject({ winner: 1, forfeit: { cause: "memory" } });
  });

  test("one whose forked children share its memory pays for it once", async () => {
    const start = `kept = b"x" * 30 * 2**20
for _ in range(3):
    if os.fork() == 0: time.sleep(60); os._exit(0)
time.sleep(0.2)`;
    expect(await play(python({ start }), { memoryMb: 64 })).toMatchObject({ forfeit: null });
  });

  test.each([1, 2])("Ergon does not keep a line of 400 MB on stream %d", async (stream) => {
    const turn = `for _ in range(400): os.write(${stream}, b"x" * 2**20)
def status(pid, key): return open(f"/proc/{pid}/status").read().split(key)[1].split()[0]
peak = status(status(os.getppid(), "PPid:"), "VmHWM:")  # Its parent is the fork server.
print()
send({**reply, "note": peak})`;
    const cwd = scratch({ "bot.py": pythonCode({ turn }) });
    const args = ["./bot.py", "idle", "--set", "time.maxTurns=1", "--replay", "r.jsonl"];
    await ergon(["run", "duel", ...args], { cwd });
    const { turns } = await readReplay(join(cwd, "r.jsonl"));
    expect(Number(turns[0].reports?.[0].note) / 1024).toBeLessThan(250);
  });

  test("a stall of Ergon's own costs a bot no time", async () => {
    const stall = async () => {
      await new Promise((resume) => setImmediate(resume));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
      return {};
    };
    const [bot] = await hosted([python({ turn: "time.sleep(0.02)\nsend(reply)" })]);
    const match = await played([bot, stall], { ...HASTY, config: { time: { maxTurns: 1 } } });
    expect(match).toMatchObject({ forfeit: null, turns: 1 });
  });

  test("nor does a busy machine", async () => {
    const pin = "os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])";
    const hog = `import os, time\n${pin}\nend = time.time() + 30\nprint(flush=True)\nwhile time.time() < end: pass`;
    // Linux may share a core out by session, so each needs its own.
    const hogs = Array.from({ length: 3 }, () => spawn("python3", ["-c", hog], { detached: true }));
    onTestFinished(() => hogs.forEach((child) => child.kill("SIGKILL")));
    await Promise.all(hogs.map(({ stdout }) => once(stdout, "data")));
    const turn = `began, end = time.time(), time.process_time() + 0.2
while time.process_time() < end: pass
print(time.time() - began)
send(reply)`;
    // A turn within a tenth of its limit after the start shares the start's sample, and may err so.
    const start = `${pin}\ntime.sleep(0.05)`;
    const match = await play(python({ start, turn }), {
      limits: { turnMs: 450, bankMs: 0 },
      config: { time: { maxTurns: 1 } },
    });
    expect(match.forfeit).toBeNull();
    expect(Number(match.log[0])).toBeGreaterThan(0.45);
    expect(match.reports[0].ms).toBeGreaterThan(180);
  });
});
