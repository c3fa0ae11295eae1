import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratch, startErgon } from "../support/cli.ts";
import { hasPython, hasSandbox, pythonCode, runningWith } from "./play.test-kit.ts";

const PATIENCE = { timeout: 30_000 };

/** The bot starts a child, one in its own session, and an orphan. A wrapper script may start it. */
function startBrood(turn: string, flags: string[], isWrapped: boolean) {
  const mark = randomUUID();
  const start = `child = [sys.executable, "-c", "import time; time.sleep(60)", sys.argv[1] + "-child"]
subprocess.Popen(child)
subprocess.Popen(child, start_new_session=True)
subprocess.run(["sh", "-c", '"$@" &', "sh", *child], start_new_session=True)`;
  const cwd = scratch({
    "bot/bot.yaml": isWrapped ? "run: sh wrapper.sh" : `run: python3 bot.py ${mark}`,
    "bot/wrapper.sh": `trap "" INT TERM\npython3 bot.py ${mark}\nexit $?`,
    "bot/bot.py": pythonCode({ start, turn }),
  });
  const temporary = scratch();
  const args = ["run", "duel", "./bot", "idle", "--json", "--logs", ...flags];
  return { mark, temporary, ...startErgon(args, { cwd, env: { TMPDIR: temporary } }) };
}

describe.each([
  ["trusted", [], hasPython && process.platform === "linux"],
  ["sandboxed", ["--sandbox"], hasSandbox],
])("a %s bot leaves no process and no file behind", (_, flags, canRun) => {
  test.skipIf(!canRun).each([
    ["a result", "send(reply)", undefined],
    ["a crash", "os._exit(3)", "crash"],
  ])("after %s", async (_, turn, cause) => {
    const { mark, temporary, done } = startBrood(turn, flags, true);
    const { players } = (await done).json();
    expect(players[0].forfeit?.cause).toBe(cause);
    if (cause) expect(players[0].forfeit.detail).toMatch(/code 3/);
    await expect.poll(() => runningWith(mark), PATIENCE).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test.skipIf(!canRun).each([
    ["SIGINT", "in a wrapper", 130],
    ["SIGKILL", "in a wrapper", null],
    ["SIGINT", "forked", 130],
    ["SIGKILL", "forked", null],
  ] as const)("after %s, %s", async (signal, how, code) => {
    const isWrapped = how !== "forked";
    const turn = 'print("playing")\ntime.sleep(60 * turn)\nsend(reply)';
    const { mark, temporary, child, output, done } = startBrood(turn, flags, isWrapped);
    await expect.poll(() => output.stderr, PATIENCE).toContain("playing");
    await expect.poll(() => runningWith(`${mark}-child`), PATIENCE).toHaveLength(3);
    child.kill(signal);
    expect((await done).code).toBe(code);
    await expect.poll(() => runningWith(mark), PATIENCE).toEqual([]);
    await expect.poll(() => readdirSync(temporary), PATIENCE).toEqual([]);
  });
});

test.skipIf(process.platform !== "linux")("nor does a script that loops for ever", async () => {
  const mark = randomUUID();
  const bot = `import { spawn } from "node:child_process";
process.title = "${mark}";
spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)", "${mark}"], { detached: true });
export default () => { for (;;); };`;
  const cwd = scratch({ "bot.ts": bot });
  const { child } = startErgon(["run", "duel", "./bot.ts", "idle"], { cwd });
  await expect.poll(() => runningWith(mark), PATIENCE).toHaveLength(2);
  child.kill("SIGKILL");
  await expect.poll(() => runningWith(mark), PATIENCE).toEqual([]);
});

test.skipIf(process.platform !== "linux")("Ctrl-C ends a build at once", async () => {
  const mark = randomUUID();
  const cwd = scratch({ "bot/bot.yaml": `build: sleep 600; echo ${mark}\nrun: ./bot` });
  const args = ["run", "duel", "./bot", "idle", "--build-ms", "600000"];
  const { child, done } = startErgon(args, { cwd });
  await expect.poll(() => runningWith(mark), PATIENCE).not.toEqual([]);
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 130, stderr: "Interrupted.\n" });
  expect(runningWith(mark)).toEqual([]);
});
