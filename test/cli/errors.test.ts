import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, ergon, scratch } from "../support/cli.ts";

/** Runs a shell line in which `ergon` is the built CLI. */
const shell = (line, cwd = scratch()) =>
  spawnSync("sh", ["-c", `ergon() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`], {
    cwd,
    encoding: "utf8",
  });

describe("with --json, an exit of 2 prints its problems", () => {
  test.each([
    ["run duel idle idle --sed 1", [/^unknown option '--sed'/]],
    ["sim --ticks many", [/whole number/]],
    ["rnu", [/no command called "rnu"/]],
    ["run duel nobody ./none.ts", [/"nobody"/, /none.ts/]],
    ["rules duel --set ship.sped=1 --set ship.speed=-1", [/sped/, /at least 0/]],
    ["verify none.jsonl", [/none.jsonl: cannot read/]],
  ])("%s", async (line, messages) => {
    const { code, json, stderr } = await ergon([...line.split(" "), "--json"]);
    expect(code).toBe(2);
    expect(json().problems).toEqual(messages.map((m) => ({ message: expect.stringMatching(m) })));
    expect(stderr).toContain(json().problems[0].message);
  });
});

describe.skipIf(!existsSync("/dev/full"))("output that cannot be written", () => {
  test("a full disk under stdout is told in plain words", () => {
    expect(shell("ergon run duel idle idle --no-replay --json >/dev/full")).toMatchObject({
      status: 2,
      stderr: "stdout: cannot write this: the disk is full. Free some space and try again.\n",
    });
  });

  test("a page that does not fit leaves the old one whole", () => {
    const cwd = scratch({ "a.html": "old" });
    const page = "ulimit -f 20; ergon view a.jsonl --html a.html";
    const { status, stderr } = shell(`ergon run duel idle idle --replay a.jsonl; ${page}`, cwd);
    expect([status, stderr]).toEqual([2, expect.stringContaining("a.html: cannot write")]);
    expect(readdirSync(cwd).sort()).toEqual(["a.html", "a.jsonl"]);
    expect(readFileSync(join(cwd, "a.html"), "utf8")).toBe("old");
  });

  test.each([
    ["--csv", "tick,"],
    ["--replay", '{"for'],
  ])("a reader of %s that has had enough ends the run quietly", (flag, start) => {
    const run = `(ergon sim --ticks 1e8 ${flag} /dev/stdout; echo $? >&2) | head -c 5`;
    expect(shell(run)).toMatchObject({ stdout: start, stderr: "0\n" });
  });

  test.each([
    ["--csv", "tick,"],
    ["--replay", '{"format"'],
    ["--html", "<!doctype"],
  ])("%s to a stdout that is a file keeps what else is written there", (flag, start) => {
    const cwd = scratch({ log: "first\n" });
    const run = `ergon sim --ticks 3 ${flag} /dev/stdout`;
    const { status } = shell(`${run} >>log && { echo second; ${run}; echo third; } >new`, cwd);
    const [log, fresh] = ["log", "new"].map((name) => readFileSync(join(cwd, name), "utf8"));
    expect(status).toBe(0);
    expect(log).toMatch(new RegExp(`^first\n${start}`));
    expect(fresh).toMatch(new RegExp(`^second\n${start}[^]*third\n$`));
  });
});
