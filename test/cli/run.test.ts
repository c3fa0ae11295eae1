import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { ergon, scratch, startErgon } from "../support/cli.ts";

const MATCH = ["run", "duel", "charger", "sniper", "--seed", "7"];
const ENDLESS = ["run", "duel", "idle", "idle", "--set", "time.maxTurns=100000"];

describe("run", () => {
  test("says who won and why, with the energy, the seed and the replay", async () => {
    const cwd = scratch();
    const { code, stdout } = await ergon(MATCH, { cwd });
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^\w+ wins by destroying the enemy after \d+ turns\.[^]*regen[^]*Seed: +7\n/,
    );
    const verified = await ergon(["verify", /Replay: (.*)/.exec(stdout)[1]], { cwd });
    expect(verified).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/verified[^]*Digest: [\da-f]{64}/),
    });
  });

  test("--json prints the result alone", async () => {
    const result = (await ergon([...MATCH.with(2, "me=charger"), "--json", "--no-replay"])).json();
    expect(result).toMatchObject({
      game: "duel",
      seed: 7,
      status: "finished",
      reason: "destroyed",
      replay: null,
    });
    expect(result.players[result.winner].rank).toBe(1);
    expect(result.players[0]).toMatchObject({
      name: "me",
      rejectedOrders: 0,
      forfeit: null,
      ledger: { opening: 100 },
    });
  });

  test("never overwrites a replay whose name it chose", async () => {
    const cwd = scratch();
    await Promise.all([ergon(MATCH, { cwd }), ergon(MATCH, { cwd })]);
    expect(readdirSync(join(cwd, "replays"))).toHaveLength(2);
  });

  test("draws a large seed, which repeats the match", async () => {
    const first = (await ergon([...MATCH.slice(0, 4), "--json"])).json();
    expect(first.seed).toBeGreaterThan(2 ** 24);
    expect((await ergon([...MATCH.with(5, String(first.seed)), "--json"])).json().hash).toBe(
      first.hash,
    );
  });

  test("--set goes over --config", async () => {
    const cwd = scratch({ "c.yaml": "time: { maxTurns: 2 }\nship: { energy: 7 }" });
    const result = (
      await ergon([...MATCH, "--config", "c.yaml", "--set", "time.maxTurns=1", "--json"], { cwd })
    ).json();
    expect([result.turns, result.players[0].ledger.opening]).toEqual([1, 7]);
  });

  test("--events dates each event", async () => {
    expect((await ergon([...MATCH, "--events"])).stdout).toMatch(
      /^turn +0 +sub-step +0 +ship 1 switches/,
    );
    expect((await ergon([...MATCH, "--events", "--json"])).json().events[0]).toMatchObject({
      turn: 0,
      type: "switch",
    });
  });

  test.each([
    ["SIGINT", 130, 0, /stopped/],
    ["SIGKILL", null, 1, /unfinished/],
  ])("after %s the replay can be read", async (signal, exit, verdict, message) => {
    const cwd = scratch();
    const { child, done } = startErgon([...ENDLESS, "--replay", "a.gz"], { cwd });
    await vi.waitUntil(
      () => existsSync(join(cwd, "a.gz")) && readFileSync(join(cwd, "a.gz")).length > 2000,
      60_000,
    );
    child.kill(signal);
    expect((await done).code).toBe(exit);
    expect(await ergon(["verify", "a.gz"], { cwd })).toMatchObject({
      code: verdict,
      stdout: expect.stringMatching(message),
    });
  });
});

test("verify names the first turn that differs, and goes on to the other files", async () => {
  const cwd = scratch();
  await ergon([...MATCH, "--replay", "a"], { cwd });
  writeFileSync(
    join(cwd, "b"),
    readFileSync(join(cwd, "a"), "utf8").replace(/("turn":2,"orders":\[\{"move":")\w+/, "$1stop"),
  );
  const { code, stdout } = await ergon(["verify", "b", "a"], { cwd });
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/^b: failed: turn 2 differs.*\na: verified/),
  ]);
});

test("rules prints the live numbers, or a JSON Schema", async () => {
  expect((await ergon(["rules", "duel", "--set", "ship.speed=4.25"])).stdout).toContain(
    "moves at 4.25",
  );
  const config = (await ergon(["rules", "duel", "--schema", "config"])).json();
  expect(config.properties.ship.properties.speed.default).toBe(3);
  expect(
    (await ergon(["rules", "duel", "--schema", "orders"])).json().properties.move.enum,
  ).toContain("forward");
});

test.each([
  [["run", "dule", "idle", "idle"], /Did you mean "duel"/],
  [["run", "duel", "idle", "snpier"], /Did you mean "sniper"/],
  [["run", "duel", "idle"], /takes 2 players, not 1/],
  [["run", "duel", "a=idle", "a=idle"], /two players are named "a"/],
  [[...MATCH, "--set", "ship.sped=1"], /Did you mean "speed"/],
  [[...MATCH, "--set", "ship.speed=-1"], /ship.speed must be at least 0/],
  [[...MATCH, "--config", "bad.yaml"], /^bad.yaml:2: ship.sped/],
  [[...MATCH, "--config", "none.yaml"], /none.yaml: .*no such file/],
  [[...MATCH, "--replay", "bad.yaml/a"], /cannot write/],
  [[...MATCH, "--seed", "x"], /whole number/],
  [[...MATCH, "--sed", "1"], /--seed/],
  [["verify", "bad.yaml"], /bad.yaml:1: this is not an Ergon replay/],
  [["rnu"], /Did you mean "run"/],
])("%j exits 2 and says why", async (args, message) => {
  const { code, stdout, stderr } = await ergon(args, {
    cwd: scratch({ "bad.yaml": "ship:\n  sped: 1" }),
  });
  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(stderr).not.toMatch(/^\s+at /m);
});
