// What a process needs from its machine, and what it is told when that is missing.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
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
} from "./play.test-kit.ts";

const sandbox = true;
const PLAYS = { forfeit: null, orders: CLEAN_ORDERS };
const CRLF_SCRIPT = "#!/bin/sh\r\nset -e\r\nexec python3 bot.py\r\n";

function setEnv(name: string, value: string): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe.skipIf(!hasPython)("every match starts from the frozen copy", () => {
  const SEES =
    'print(open("data.txt").read(), sorted(os.listdir(".")), os.listdir(tempfile.gettempdir()))';

  test.each([
    ["leaves a file", 'open("kept", "w")'],
    ["changes one, but not its size", 'open("data.txt", "w").write("new")'],
    ["removes one", 'os.remove("data.txt")'],
    ["leaves a temporary file", "tempfile.mkstemp()"],
  ])("though the bot %s", async (_, deed) => {
    const start = `import tempfile\n${SEES}\n${deed}`;
    const files = { "bot.py": pythonCode({ start }), "data.txt": "old" };
    const players = await hosted([scratch(files), "idle"]);
    for (let match = 0; match < 3; match++)
      expect((await played(players)).log).toEqual(["old ['bot.py', 'data.txt'] []"]);
  });

  test("as its one build left it, even in both seats at once", async () => {
    const [bot] = await hosted([
      scratch({
        "bot.yaml": "build: echo $$ > built\nrun: python3 bot.py",
        "bot.py": pythonCode({ start: 'print(open("built").read().strip()); os.remove("built")' }),
      }),
    ]);
    const [first, second] = [await played([bot, bot]), await played([bot, bot])];
    expect([first.reason, second.reason]).toEqual(["turn-limit", "turn-limit"]);
    expect(second.log).toEqual(first.log);
  });
});

describe.skipIf(!hasPython || process.platform !== "linux")(
  "a fault of set-up is never scored",
  () => {
    test.each([
      ["./start.sh", CRLF_SCRIPT],
      ["sh start.sh", `\uFEFF${CRLF_SCRIPT}`],
      ["./start.sh", `#!/usr/bin/env python3\n${pythonCode()}`.replaceAll("\n", "\r\n")],
    ])("%s plays, though it was saved on Windows", async (run, text) => {
      const files = { "bot.yaml": `run: ${run}`, "start.sh": text, "bot.py": pythonCode() };
      expect(await play(scratch(files))).toMatchObject(PLAYS);
    });

    test.each([
      [
        "for another processor",
        "\x7fELF\x02\x01\x01".padEnd(200, "\0"),
        /another kind of machine|cannot run/,
      ],
      ["for Windows", "MZ".padEnd(200, "\0"), /built for Windows/],
      ["that is empty", "", /is empty/],
      ["with no first line", "import sys\nprint(1)", /names its interpreter/],
      ["for a missing interpreter", "#!/usr/bin/gone\n", /names \/usr\/bin\/gone/],
      ["that runs a missing one", "#!/bin/sh\nexec gone-for-good", /missing.*gone-for-good/s],
      ["with CRLF", CRLF_SCRIPT, /Windows line endings/],
      ["that does not compile", "#!/usr/bin/env python3\ndef (", /does not compile/],
    ])("a program %s cannot start", async (_, text, cause) => {
      const bot = botOf({ bot: text });
      chmodSync(bot, 0o755);
      await expect(play(`cmd:${bot}`)).rejects.toMatchObject({
        name: "InputError",
        message: expect.stringMatching(cause),
      });
    });

    test("a league of such programs exits 2", async () => {
      const files = { "a/bot.yaml": "run: ./bot", "a/bot": "\x7fELF".padEnd(200, "\0") };
      const run = await ergon(["compare", "duel", "./a", "idle", "--workers", "1"], {
        cwd: scratch(files),
      });
      expect(run).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("./a: it cannot start"),
      });
    });

    test("but one that has started forfeits, whatever its exit code", async () => {
      expect((await play(python({ turn: "sys.exit(127)" }))).forfeit?.cause).toBe("crash");
    });
  },
);

describe.skipIf(!hasSandbox)("a hint fits its fault", () => {
  test.each([
    ["a folder", dirname],
    ["a lone file", String],
  ])("%s that lacks a package is told to install it", async (_, written) => {
    const error = await play(written(python({ start: "import no_such_package" })), {
      sandbox,
    }).catch(String);
    expect(error).toMatch(/InputError.*no_such_package is a package, install it/s);
    expect(error).not.toMatch(/lone \.py/);
  });

  test.each([
    ["echo 'Bot.java:3: error: ; expected'; exit 1", []],
    ["echo 'Could not resolve host: example.org'; exit 1", ["no network"]],
    ["gone-for-good bot.x", ["--toolchain"]],
  ])("a build that runs %s is told of %j", async (build, hints) => {
    const folder = scratch({ "bot.yaml": `build: ${JSON.stringify(build)}\nrun: ./bot` });
    const error = await hosted([folder], { sandbox }).catch(String);
    expect(["no network", "--toolchain"].filter((hint) => error.includes(hint))).toEqual(hints);
  });

  test("a write to the read-only copy is pointed to /tmp", async () => {
    const { forfeit } = await play(python({ turn: 'open("log.txt", "w")' }), { sandbox });
    expect(forfeit?.detail).toMatch(/Write to \/tmp/);
  });

  test("AppArmor's refusal comes with the profile that lifts it", async () => {
    const PATH = scratch({
      bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied'; exit 1",
    });
    chmodSync(join(PATH, "bwrap"), 0o755);
    const cwd = scratch({ "bot.yaml": "run: ./bot" });
    const { stderr } = await ergon(["run", "duel", ".", "idle", "--sandbox"], {
      cwd,
      env: { PATH },
    });
    expect(stderr).toContain(`profile bwrap ${PATH}/bwrap flags=(unconfined) { userns, }`);
  });
});

describe.skipIf(!hasSandbox)("an ordinary bot plays in the sandbox", () => {
  test("with a package from pip install --user", async (t) => {
    setEnv("PYTHONUSERBASE", scratch());
    const ask = "import site; print(site.getusersitepackages() * site.ENABLE_USER_SITE, end='')";
    const packages = execFileSync("python3", ["-c", ask], { encoding: "utf8" });
    t.skip(packages === "", "a virtual environment has no user packages");
    mkdirSync(packages, { recursive: true });
    writeFileSync(join(packages, "mine.py"), "");
    expect(await play(python({ start: "import mine" }), { sandbox })).toMatchObject(PLAYS);
  });

  test("with a toolchain that the organiser names, but without its credentials", async () => {
    const tools = scratch({
      "bin/wrap": '#!/bin/sh\ncat "${0%/*}/../credentials.toml" 2>/dev/null\nexec python3 bot.py',
      "credentials.toml": "hush\n",
    });
    chmodSync(join(tools, "bin/wrap"), 0o755);
    const cwd = scratch({ "bot.yaml": "run: wrap", "bot.py": pythonCode() });
    await expect(hosted([cwd], { sandbox })).rejects.toThrow(/--toolchain/);
    const flags = ["--sandbox", "--toolchain", tools, "--logs", "--json"];
    const run = await ergon(["run", "duel", ".", "idle", ...flags], { cwd });
    expect(run.json().players[0].forfeit).toBeNull();
    expect(run.stderr).not.toContain("hush");
    setEnv("ERGON_TOOLCHAINS", homedir());
    await expect(hosted([cwd], { sandbox })).rejects.toThrow(/your home folder/);
  });

  test.skipIf(!program("rustc"))("in Rust, wherever that is installed", async () => {
    const folder = scratch({
      "bot.yaml": "build: rustc bot.rs\nrun: ./bot",
      "bot.rs": `fn main() {
    for (line, _) in std::io::stdin().lines().enumerate() {
        if line == 0 { println!(r#"{{"type":"ready"}}"#) }
        else { println!(r#"{{"turn":{},"orders":{{}}}}"#, line - 1) }
    }
}`,
    });
    expect(await play(folder, { sandbox })).toMatchObject({ forfeit: null, turns: 4 });
  });

  test.skipIf(!program("javac"))("in Java, making garbage with no -Xmx", async () => {
    const folder = scratch({
      "bot.yaml": "build: javac Bot.java\nrun: java Bot",
      "Bot.java": `public class Bot {
  static byte[][] kept = new byte[5000][];
  public static void main(String[] args) {
    var input = new java.util.Scanner(System.in);
    input.nextLine();
    System.out.println("{\\"type\\":\\"ready\\"}");
    for (int turn = 0; input.nextLine().contains("bankMs"); turn++) {
      for (int i = 0; i < 40000; i++) kept[i % 5000] = new byte[10000];
      System.out.println("{\\"turn\\":" + turn + ",\\"orders\\":{}}");
    }
  }
}`,
    });
    expect(await play(folder, { sandbox })).toMatchObject({ forfeit: null, turns: 4, log: [] });
  });
});
