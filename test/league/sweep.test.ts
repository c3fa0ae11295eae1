import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seedOfRound } from "../../src/league/plan.ts";
import { sweep, verifyLeague } from "../../src/league/public.ts";
import { duel, playMatch } from "../../src/portable.ts";
import { scratch } from "../support/cli.ts";
import { run, sql } from "./league.test-kit.ts";

const mean = (values: number[]) =>
  expect.closeTo(values.reduce((a, b) => a + b) / values.length, 5);

test("each point's figures are the means of its matches, on the same seeds", async () => {
  const names = ["charger", "bomber"];
  const { points } = await sweep({
    game: "duel",
    players: names,
    vary: ["ship.speed=2,4"],
    pairs: 4,
    seed: 3,
  });

  for (const [i, speed] of [2, 4].entries()) {
    const results = await Promise.all(
      [0, 1, 2, 3].flatMap((round) =>
        [names, names.toReversed()].map((players) =>
          playMatch({
            game: duel,
            players,
            seed: seedOfRound(3, round),
            config: { ship: { speed } },
          }),
        ),
      ),
    );
    const bombers = results.map(({ players }) => players.find(({ name }) => name === "bomber")!);
    expect(points[i]).toMatchObject({
      values: { "ship.speed": speed },
      turns: { mean: mean(results.map(({ turns }) => turns)) },
      draws: { mean: mean(results.map(({ winner }) => Number(winner === null))) },
    });
    expect(points[i].players![1]).toMatchObject({
      winRate: {
        mean: mean(
          results.map(({ players, winner }) => Number(players[winner!]?.name === "bomber")),
        ),
      },
      ledger: { torpedo: { mean: mean(bombers.map(({ ledger }) => ledger.flows.torpedo)) } },
    });
  }
});

test("without players a point is what ergon sim gives, and its figures are verified", async () => {
  const out = join(scratch(), "out");
  const [swept, simulated] = await Promise.all([
    run(
      `sweep forage --vary populations.1.count=5,12 --seeds 1 --ticks 400 --seed 1 --out ${out} --json`,
    ),
    run(`sim --set populations.1.count=12 --ticks 400 --seed ${seedOfRound(1, 0)} --json`),
  ]);
  const { alive, dead, meanEnergy, recoveries } = simulated.json();

  expect(swept.json().points[1]).toMatchObject({
    survival: { mean: mean([alive / (alive + dead)]) },
    census: { meanEnergy: { mean: mean([meanEnergy]) }, recoveries: { mean: recoveries } },
  });
  expect((await verifyLeague(out)).status).toBe("verified");
  sql(out, "UPDATE matches SET survey = json_set(survey, '$.census.recoveries', 999)");
  expect((await verifyLeague(out)).problems[0]).toContain("figures are not the simulation's");
});

test("two keys give a table, a CSV row and a heat map's cell for each point", async () => {
  const cwd = scratch();
  const line =
    "sweep duel sniper idle --vary ship.speed=2:3:0.5 --vary time.maxTurns=1,2 --pairs 2 --out grid";
  const { stdout } = await run(line, { cwd });
  const [head, ...rows] = readFileSync(join(cwd, "grid/results.csv"), "utf8").trim().split("\n");
  const page = readFileSync(join(cwd, "grid/report.html"), "utf8");

  expect(stdout).toMatch(/^2\.5 +2 .* 2\.00 ± 0\.00 /m);
  expect(head).toMatch(/^ship.speed,time.maxTurns,seeds,sniper wins,sniper wins low,/);
  expect(rows.map((row) => row.split(",", 2).join(" "))).toEqual([
    "2 1",
    "2.5 1",
    "3 1",
    "2 2",
    "2.5 2",
    "3 2",
  ]);
  expect(page).toContain("<title>2.5, 2: 2.00 ± 0.00</title>");
  expect(page).not.toMatch(/NaN|undefined|Infinity/);
});

test("a finer range plays only its new points", async () => {
  const options = {
    game: "duel",
    players: ["sniper", "idle"],
    pairs: 1,
    out: join(scratch(), "out"),
  };
  await sweep({ ...options, vary: ["ship.speed=2:4:2"] });

  expect(await sweep({ ...options, vary: ["ship.speed=2:4:1"] })).toMatchObject({
    matches: 6,
    played: 2,
  });
});

test("a simulation that would take hours can be stopped", async () => {
  const endless = { game: "forage", vary: ["populations.1.count=5"], seeds: 1, ticks: 1e9 };
  const { status, matches } = await sweep({ ...endless, signal: AbortSignal.timeout(700) });

  expect([status, matches]).toEqual(["interrupted", 0]);
});

test.each([
  [{ players: [] }, "duel"],
  [{ ticks: 10 }, "--ticks is for a sweep without players."],
  [{ pairs: 2, seeds: 2 }, "Give one of them."],
  [{ pairs: 3_000_000 }, "12,000,000 matches"],
])("%j is refused", async (options, cause) => {
  const usual = { game: "duel", players: ["sniper", "idle"], vary: ["ship.speed=1,2"] };
  await expect(sweep({ ...usual, ...options })).rejects.toThrow(cause);
});
