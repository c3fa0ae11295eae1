// A Python bot is forked for each match. Nothing that it does may tell it so, or outlast the match.
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ergon, scratch } from "../support/cli.ts";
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
  runningWith,
  type Setting,
} from "./play.test-kit.ts";

const canFork = hasPython && process.platform === "linux";

/** A fork server has frozen what it imported, and a new process has not. */
const FORKED = "import gc; print(gc.get_freeze_count() > 1000)";

/** A bot with a build is always a new process. */
const NEW_PROCESS = { "bot.yaml": "build: exit 0\nrun: exec python3 $PWD/bot.py" };

const SELF_PORTRAIT = `import fcntl, resource, signal, stat, threading, traceback
def show(*values): print(repr(values).replace(os.path.dirname(os.getcwd()).rstrip("/") or "?", ""))
show(__name__, __file__, __spec__, type(__loader__), sys.argv, sys.path, sys.flags, os.getcwd())
show(len(traceback.extract_stack()), sys.getrecursionlimit(), threading.active_count())
show([name for name in sys.modules if name.startswith(("ergon", "socket", "ctypes", "sitecustom"))])
show(sorted(name for name in os.environ if name.startswith(("ERGON", "PYTHON"))))
for s in sys.stdin, sys.stdout, sys.stderr:
    show(s, s.line_buffering, s.write_through, s.isatty(), os.get_blocking(s.fileno()))
    show(stat.S_IFMT(os.fstat(s.fileno()).st_mode), os.get_inheritable(s.fileno()))
show(sorted(os.listdir("/proc/self/fd")), [resource.getrlimit(i) for i in range(10)])
show([signal.getsignal(i) for i in range(1, 32)], os.getuid(), os.getgid(), os.umask(0))`;

const SANDBOX_PORTRAIT = `import ctypes, socket
status = dict(line.split(":\\t") for line in open("/proc/self/status").read().splitlines())
show([status[key] for key in status if key.startswith(("Cap", "NoNewPrivs"))])
show(open("/proc/1/status").read().split("CapPrm")[1].split()[1])
show(os.getpid(), [name for name in os.listdir("/proc") if name.isdigit()], socket.gethostname())
show([sorted(os.listdir(folder)) for folder in ("/", "/dev", "/dev/shm", "/dev/pts", "/tmp")])
for folder in "/", "/usr/bin", "/bot", "/dev", "/proc", "/proc/sys", "/tmp", "/dev/shm":
    show(folder, os.statvfs(folder).f_flag & (os.ST_RDONLY | os.ST_NOSUID))
show(os.statvfs("/tmp").f_blocks, os.statvfs("/dev/shm").f_blocks, socket.if_nameindex())
server = socket.create_server(("127.0.0.1", 0))
socket.create_connection(server.getsockname())
show("may make a user namespace", ctypes.CDLL(None).unshare(0x10000000) == 0)`;

/** The logs of two matches in a row. */
async function logsOf(bot: string, setting: Setting): Promise<string[][]> {
  const players = await hosted([bot, "idle"], setting);
  const logs = [];
  for (let match = 0; match < 2; match++) {
    const { forfeit, log } = await played(players);
    expect(forfeit).toBeNull();
    logs.push(log);
  }
  return logs;
}

function stubEnv(name: string, value: string): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe.each([
  ["trusted", false, canFork],
  ["sandboxed", true, hasSandbox],
])("a %s Python bot", (_, sandbox, canRun) => {
  const check = test.skipIf(!canRun);

  check("is forked, and sees just what a new process sees", async () => {
    const start = [FORKED, SELF_PORTRAIT, sandbox ? SANDBOX_PORTRAIT : ""].join("\n");
    const files = { "bot.py": pythonCode({ start }) };
    const [isForked, ...expected] = (await play(scratch({ ...files, ...NEW_PROCESS }), { sandbox }))
      .log;
    expect([isForked, expected.length > 10]).toEqual(["False", true]);
    for (const log of await logsOf(scratch(files), { sandbox }))
      expect(log).toEqual(["True", ...expected]);
  });

  check("finds nothing that its last match changed", async () => {
    const start = `import builtins, resource, tempfile, memory
folders = [tempfile.gettempdir(), ${sandbox ? '"/dev/shm"' : '"."'}]
print(memory.matches, hasattr(json, "kept"), hasattr(builtins, "kept"), os.getenv("KEPT"))
print([name for folder in folders for name in os.listdir(folder) if name == "kept"])
print(resource.getrlimit(resource.RLIMIT_NOFILE)[0] == 99, os.umask(0o777) == 0o777)
memory.matches += 1
json.kept = builtins.kept = os.environ["KEPT"] = "yes"
for folder in folders: open(folder + "/kept", "w")
resource.setrlimit(resource.RLIMIT_NOFILE, (99, 99))
os.chdir("/")
${FORKED}`;
    const bot = scratch({ "bot.py": pythonCode({ start }), "memory.py": "matches = 0" });
    const clean = ["0 False False None", "[]", "False False", "True"];
    expect(await logsOf(bot, { sandbox })).toEqual([clean, clean]);
  });

  check("has new random numbers in each match", async () => {
    const logs = await logsOf(python({ start: "import random\nprint(random.random())" }), {
      sandbox,
    });
    expect(logs[0]).not.toEqual(logs[1]);
  });

  check("leaves no process for its next match", async () => {
    const mark = randomUUID();
    const start = `sleeper = [sys.executable, "-c", "import time; time.sleep(60)", "${mark}"]
subprocess.Popen(sleeper, env={})
subprocess.Popen(sleeper, start_new_session=True)`;
    const players = await hosted([python({ start }), "idle"], { sandbox });
    for (let match = 0; match < 2; match++) {
      expect((await played(players)).orders).toEqual(CLEAN_ORDERS);
      await expect.poll(() => runningWith(mark)).toEqual([]);
    }
  });

  check.each([
    ["raises", "1 / 0", "crash", /code 1.*Traceback [^\n]*\n {2}File "[^"]*bot\.py", line 12/s],
    ["exits", "sys.exit(7)", "crash", /code 7/],
    ["is killed", "os.kill(os.getpid(), 15)", "crash", sandbox ? /code 143/ : /SIGTERM/],
    ["hangs", "time.sleep(60)", "timeout", /no answer/],
    ["eats memory", 'kept = b"x" * 10**8; time.sleep(60)', "memory", /64 MB/],
  ])("plays again after it %s", async (_, fault, cause, detail) => {
    const turn = `if message["bankMs"] > 0: ${fault}\nsend(reply)`;
    const players = await hosted([python({ turn }), "idle"], { sandbox, memoryMb: 64 });
    const limits = { turnMs: 0, bankMs: cause === "timeout" ? 100 : 10_000 };
    const { forfeit } = await played(players, { limits });
    expect(forfeit).toEqual({ turn: 0, cause, detail: expect.stringMatching(detail) });
    const next = await played(players, { limits: { turnMs: 10_000, bankMs: 0 } });
    expect(next).toMatchObject({ forfeit: null, orders: CLEAN_ORDERS });
  });

  check("gets its own module where the library has one of that name", async () => {
    const bot = scratch({
      "bot.py": pythonCode({ start: "import statistics" }),
      "fractions.py": 'print("mine")\nFraction = int',
    });
    expect(await logsOf(bot, { sandbox })).toEqual([["mine"], ["mine"]]);
  });

  check("is forked when its bot.yaml only runs Python", async () => {
    const bot = scratch({
      "bot.yaml": "run: python3 main.py --fast",
      "main.py": pythonCode({ start: `${FORKED}\nprint(sys.argv)` }),
    });
    const log = ["True", "['main.py', '--fast']"];
    expect(await logsOf(bot, { sandbox })).toEqual([log, log]);
  });
});

describe.skipIf(!canFork)("outside the sandbox", () => {
  test.each([
    ["threads, then atexit", 'atexit.register(say, "b"); threading.Timer(0.02, say, "a").start()'],
    ["open files", 'json.kept = send; kept = open(FILE, "a"); kept.write("ab")'],
    ["finalizers", 'kept = type("", (), {"__del__": lambda _, say=say: say("ab")})()'],
  ])("it ends as Python does: %s", async (_, end) => {
    const file = join(scratch(), "last words");
    const start = `import atexit, threading
FILE = "${file}"
def say(text, open=open, file=FILE):
    with open(file, "a") as words: words.write(text)`;
    await logsOf(python({ start, end }), {});
    expect(readFileSync(file, "utf8")).toBe("abab");
  });

  test("the user's own PYTHONPATH and sitecustomize still hold", async () => {
    const folder = scratch({ "sitecustomize.py": "mine = True" });
    stubEnv("PYTHONPATH", folder);
    const start = `${FORKED}\nprint(sys.modules["sitecustomize"].mine, os.environ["PYTHONPATH"])`;
    expect((await play(python({ start }))).log).toEqual(["True", `True ${folder}`]);
  });

  test("each match gets the environment of its own moment", async () => {
    const players = await hosted([python({ start: 'print(os.environ["LEVEL"])' }), "idle"]);
    for (const level of ["1", "2"]) {
      stubEnv("LEVEL", level);
      expect((await played(players)).log).toEqual([level]);
    }
  });

  test("what Python prints as it starts is in the log of each match", async () => {
    stubEnv("PYTHONPATH", scratch({ "sitecustomize.py": 'import os; os.write(2, b"hello\\n")' }));
    expect(await logsOf(python(), {})).toEqual([["hello"], ["hello"]]);
  });
});

describe.skipIf(!hasSandbox)("in the sandbox", () => {
  test("no two matches, and no two seats, share a namespace that could hold anything", async () => {
    const start = `import ctypes, socket
print(ctypes.CDLL(None).shmget(1, 1, 0o3600) >= 0, os.listdir("/tmp"))
server = socket.create_server(("127.0.0.1", 4000))
open("/tmp/mine", "w")`;
    const [bot] = await hosted([python({ start })], { sandbox: true });
    for (let match = 0; match < 2; match++) {
      const { players, log } = await played([bot, bot]);
      expect([log, ...players.map(({ forfeit }) => forfeit)]).toEqual([["True []"], null, null]);
    }
  });

  test("it is a new process where its fork server may not make namespaces", async () => {
    const strict = `#!/bin/sh\nexec ${program("bwrap")} --unshare-user --disable-userns "$@"`;
    const folder = scratch({ bwrap: strict });
    chmodSync(join(folder, "bwrap"), 0o755);
    stubEnv("PATH", `${folder}${delimiter}${process.env.PATH}`);
    const bot = python({ start: `${FORKED}\nprint(os.getcwd(), os.getpid())` });
    expect((await play(bot, { sandbox: true })).log).toEqual(["False", "/bot 2"]);
  });

  test("what a bot does to its parent and its group ends with its match", async () => {
    const start = `import resource
print(os.nice(0), resource.getrlimit(resource.RLIMIT_NOFILE)[0] == 9)
resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (9, 9))
os.setpriority(os.PRIO_PGRP, 0, 19)`;
    const [first, second] = await logsOf(python({ start }), { sandbox: true });
    expect([second, second[0].endsWith("False")]).toEqual([first, true]);
  });
});

describe.skipIf(!hasSandbox)("with a package that is installed under /tmp", () => {
  /** Stands in for numpy: it reads a variable as it loads, and has a seed. */
  function installNumpy(): void {
    const folder = scratch();
    spawnSync("python3", ["-m", "venv", "--without-pip", folder]);
    const install = `import os, site
os.chdir(site.getsitepackages()[0])
os.mkdir("numpy")
open("numpy/__init__.py", "w").write("import os; threads = os.getenv('THREADS')")
open("numpy/random.py", "w").write("import os\\ndef seed(): global n; n = os.urandom(8)\\nseed()")`;
    spawnSync(join(folder, "bin", "python3"), ["-c", install]);
    stubEnv("PATH", `${join(folder, "bin")}${delimiter}${process.env.PATH}`);
  }

  test.each([false, true])(
    "sandbox %s: numpy is seeded anew, and sees its settings",
    async (sandbox) => {
      installNumpy();
      const start = `import numpy.random\n${FORKED}\nprint(numpy.random.n)`;
      const [first, second] = await logsOf(python({ start }), { sandbox });
      expect([first[0], second[0], first[1] === second[1]]).toEqual(["True", "True", false]);
      const careful = 'os.environ["THREADS"] = "1"\nimport numpy\nprint(numpy.threads)';
      expect(
        (await play(botOf({ "bot.py": pythonCode({ start: careful }) }), { sandbox })).log,
      ).toEqual(["1"]);
    },
  );
});

test.skipIf(!canFork)("a fork server's many matches pile up no listeners", async () => {
  const cwd = scratch();
  await ergon("new duel mine --lang python".split(" "), { cwd });
  const league = "tournament duel ./mine random --pairs 8 --trust --workers 1";
  const { code, stderr } = await ergon(league.split(" "), { cwd });

  expect([code, stderr]).toEqual([0, expect.not.stringContaining("Warning")]);
});
