import { join } from "node:path";
import { expect, test } from "vitest";
import { compare, estimateElo, logLikelihoodRatio } from "../../src/league/public.ts";
import { scratch } from "../support/cli.ts";
import { CRASHING_SCRIPT, run } from "./league.test-kit.ts";

test("the test stops at the first pair that decides it, on any number of threads", async () => {
  const options = { game: "duel", players: ["sniper", "bomber"], seed: 5 };
  const [one, three] = [
    await compare({ ...options, workers: 1 }),
    await compare({ ...options, workers: 3 }),
  ];
  const sooner = await compare({ ...options, maxPairs: one.pairs - 1 });

  expect(one).toMatchObject({ verdict: "better", status: "finished", matches: 2 * one.pairs });
  expect(one.llr).toBeCloseTo(logLikelihoodRatio(one.counts, { elo0: 0, elo1: 50 }), 5);
  expect(one.elo).toBeCloseTo(estimateElo(one.counts).elo, 5);
  expect({ ...three, played: 0 }).toEqual({ ...one, played: 0 });
  expect(sooner).toMatchObject({ verdict: "inconclusive", pairs: one.pairs - 1 });
});

test("the printed command plays the worst loss again, under the same settings", async () => {
  const line = "compare duel fresh=charger sniper --seed 1 --set ship.speed=3.5";
  const [text, json] = await Promise.all([run(line), run(`${line} --json`)]);
  const again = await run(`${/^ {2}ergon (run .*)/m.exec(text.stdout)![1]} --json`);

  expect(text.code).toBe(0);
  expect(text.stdout).toMatch(/^fresh is not better than sniper: it is worse\./);
  expect(json.json().verdict).toBe("not-better");
  expect(again.json().hash).toBe(json.json().worstLoss.result.hash);
  expect(again.json().players[again.json().winner].name).toBe("sniper");
});

test("two players that play alike stop the test by themselves", async () => {
  const { stdout } = await run("compare duel sniper sniper --seed 1");
  expect(stdout).toContain("sniper is not better than sniper-2.\nEvery pair was even, 73 pairs");
});

test("a higher --max-pairs goes on where the run ended", async () => {
  const options = { game: "duel", players: ["sniper", "idle"], out: join(scratch(), "out") };
  const first = await compare({ ...options, maxPairs: 5 });
  const second = await compare({ ...options, maxPairs: 8 });

  expect(first).toMatchObject({ verdict: "inconclusive", counts: [0, 0, 0, 0, 5] });
  expect(second).toMatchObject({ seed: first.seed, pairs: 8, played: 6 });
});

test("bots are trusted unless --sandbox is given, and a forfeit is a loss with its cause", async () => {
  const cwd = scratch({
    "crash.ts": CRASHING_SCRIPT,
    "slow.ts":
      "export default () => { let n = 0; for (let i = 0; i < 3e6; i++) n += i % 7; return n ? {} : null; };",
  });
  const line = "compare duel ./slow.ts ./crash.ts --max-pairs 1 --compute 1";
  const [trusted, sandboxed] = await Promise.all([
    run(line, { cwd }),
    run(`${line} --sandbox`, { cwd }),
  ]);

  expect(trusted.stdout).toContain("slow won 2, drew 0 and lost 0.");
  expect(trusted.stdout).toMatch(/crash's first forfeit came in turn 0 \(crash\):\n.*out of ideas/);
  expect(sandboxed.stdout).toContain("slow's first forfeit came in turn 0 (budget)");
});

test.each([
  [{ elo0: 10, elo1: 10 }, "--elo1 (10) must be above --elo0 (10)."],
  [{ alpha: 0 }, "alpha"],
  [{ maxPairs: 10_000_000 }, "the limit is 10,000,000. Lower --max-pairs."],
  [{ players: ["human", "idle"] }, "A human can play only"],
])("%j is refused", async (options, cause) => {
  await expect(compare({ game: "duel", players: ["sniper", "idle"], ...options })).rejects.toThrow(
    cause,
  );
});
