import { describe, expect, test } from "vitest";
import { verifyReplay, readReplay } from "../../src/index.ts";
import { ergon, scratch } from "../support/cli.ts";
import { hasSandbox, hosted, play, played, pythonCode, script } from "./play.test-kit.ts";

const sandbox = true;

/** Spends in each turn about as many units as the list says. */
const spender = (units: number[]) => `export default ({ state, compute, computeLeft, log }) => {
  log(compute.perTurn, Math.round(compute.bank / 10) * 10);
  for (const end = computeLeft() - ${JSON.stringify(units)}[state.turn]; computeLeft() > end || end < 0; );
};`;

describe("a counted script", () => {
  test("draws on its bank in a slow turn, and forfeits when that is empty", async () => {
    const bot = script(spender([5, 40, 20, 40]));
    const match = await play(bot, { sandbox, compute: 10, computeBank: 50 });
    expect(match.log).toEqual(["10 50", "10 50", "10 20", "10 10"]);
    expect(match.forfeit).toMatchObject({
      turn: 3,
      cause: "budget",
      detail: expect.stringContaining("--compute-bank"),
    });
    expect(match.reports.map(({ compute = 0 }) => Math.round(compute / 5) * 5)).toEqual([
      5, 40, 20, 20,
    ]);
  });

  test("can search until its meter is nearly empty", async () => {
    const bot = script(`export default ({ state, simulate, computeLeft }) => {
  while (computeLeft() > 3) simulate(state, [{}, {}]);
};`);
    const { forfeit, players } = await play(bot, { sandbox, compute: 20 });
    expect(forfeit).toBeNull();
    expect(players[0].compute?.peak).toBeGreaterThanOrEqual(17);
    expect(players[1].compute).toBeUndefined();
  });

  test("has its work in the result, which the replay verifies", async () => {
    const cwd = scratch({ "bot.ts": spender([10, 30]) });
    const flags = ["--sandbox", "--set", "time.maxTurns=2", "--replay", "r.jsonl"];
    const { stdout } = await ergon(["run", "duel", "./bot.ts", "idle", ...flags], { cwd });
    expect(stdout).toMatch(/Compute +In all +Busiest turn\nbot +4\d\S* +3\d/);
    const replay = await readReplay(`${cwd}/r.jsonl`);
    expect(verifyReplay(replay).status).toBe("verified");
  });
});

test("a timed script is told that it is not counted", async () => {
  const bot = script(
    "export default ({ compute, computeLeft, log }) => log(compute, computeLeft());",
  );
  const { log, reports } = await play(bot);
  expect(log[0]).toBe("null Infinity");
  expect(reports[0].compute).toBeUndefined();
});

describe.skipIf(!hasSandbox)("with timed metering, a sandboxed script", () => {
  const timed = { sandbox, metering: "timed" } as const;

  test("runs on the clock, whatever --compute says, and can simulate", async () => {
    const bot = script(`export default ({ state, simulate, log }) => {
  for (let i = 0; i < 1e6 || state.turn === 1; i++);
  log(simulate(state, [{}, {}]).state.turn);
};`);
    const match = await play(bot, { ...timed, compute: 1, limits: { turnMs: 300, bankMs: 0 } });
    expect(match).toMatchObject({ log: ["1"], forfeit: { turn: 1, cause: "timeout" } });
    expect(match.reports[0]).toEqual({ log: ["1"], ms: expect.any(Number) });
  });

  test("reaches no file outside, and has a new process in each match", async () => {
    const secret = `${scratch({ "secret.txt": "hush" })}/secret.txt`;
    const bot = script(`export default ({ log }) => {
  log(process.getBuiltinModule("fs").existsSync(${JSON.stringify(secret)}), process.env.SEEN);
  process.env.SEEN = "yes";
};`);
    expect((await play(bot)).log[0]).toBe("true undefined");
    const players = await hosted([bot, "idle"], timed);
    for (let match = 0; match < 2; match++)
      expect((await played(players)).log[0]).toBe("false undefined");
  });

  test("is held to its memory", async () => {
    const bot = script(
      "export default () => { for (const kept = []; ; ) kept.push(new Uint8Array(1e6).fill(1)); };",
    );
    expect((await play(bot, { ...timed, memoryMb: 32 })).forfeit?.cause).toBe("memory");
  });

  test.each([
    [[], true],
    [["--metering", "timed"], false],
  ])("a league with %j says that it mixes kinds: %s", async (flags, says) => {
    const cwd = scratch({ "a.ts": "export default () => ({});", "b.py": pythonCode() });
    const args = ["duel", "./a.ts", "./b.py", "--pairs", "1", "--workers", "1", ...flags];
    const { code, stderr } = await ergon(["tournament", ...args], { cwd });
    expect(code).toBe(0);
    expect(stderr.includes("mixes counted bots (a) with timed ones (b)")).toBe(says);
  });
});
