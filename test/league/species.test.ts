import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { simulate } from "../../src/match/simulate.ts";
import { seedOfRound } from "../../src/league/plan.ts";
import { sweep, verifyLeague } from "../../src/league/public.ts";
import { WorldSample } from "../../src/league/sweep/populations.ts";
import { forage } from "../../src/portable.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { resultsOfVersion1, run } from "./league.test-kit.ts";

const TRAIT = "traits.motion.walkSpeed.mean";
const heredity = { traits: { "motion.walkSpeed": { spread: 0.2, min: 0.1, max: 6 } } };
const starving = { idling: 30, walking: 30, running: 30, resting: 30 };

/** The hares breed, and the mayflies starve at once. */
const configWith = (bushes: number) => ({
  blueprints: {
    hare: { extends: "human", breeding: { atEnergy: 55 }, heredity },
    mayfly: { extends: "human", metabolism: starving, breeding: { atEnergy: 99 }, heredity },
  },
  populations: [
    { blueprint: "hare", count: 12 },
    { blueprint: "mayfly", count: 4 },
    { blueprint: "bush", count: bushes },
  ],
});

const SMALL = {
  game: "forage",
  config: configWith(1),
  vary: ["populations.2.count=40,80"],
  seeds: 2,
  ticks: 50,
  seed: 1,
  workers: 1,
};

function rowsOf(...path: string[]) {
  const [head, ...lines] = readFileSync(join(...path), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(head.map((key, i) => [key, cells[i]])));
}

test("each point, seed and species has a row, at the end and over time, and the rows are verified", async () => {
  const out = join(scratch(), "out");
  const { points } = await sweep({ ...SMALL, every: 20, out });
  const [runs, series] = ["runs.csv", "series.csv"].map((name) => rowsOf(out, name));
  const seed = seedOfRound(1, 1);
  const [early, last] = await Promise.all(
    [20, 50].map((ticks) => simulate({ game: forage, config: configWith(80), seed, ticks })),
  );
  const isOwn = (row: Record<string, string>) =>
    row["populations.2.count"] === "80" && row.seed === String(seed) && row.species === "hare";

  expect([runs.length, series.length]).toEqual([2 * 2 * 2, 2 * 2 * 2 * 4]);
  expect(last.census.groups.hare.births).toBeGreaterThan(0);
  for (const [figure, value] of Object.entries(last.census.groups.hare))
    expect(Number(runs.find(isOwn)![figure])).toBeCloseTo(value, 5);
  expect(Number(runs.find(isOwn)!["energy.harvest"])).toBeCloseTo(last.ledger[0].flows.harvest, 5);
  expect(series.filter(isOwn).map(({ tick }) => tick)).toEqual(["0", "20", "40", "50"]);
  expect(Number(series.filter(isOwn)[1].meanEnergy)).toBeCloseTo(
    early.census.groups.hare.meanEnergy,
    5,
  );
  expect(runs[1]).toMatchObject({ species: "mayfly", alive: "0", [TRAIT]: "" });
  expect(points[1].species).toMatchObject({
    hare: { extinction: { mean: 0 } },
    mayfly: { extinction: { mean: 1 } },
  });
  expect(readFileSync(join(out, "report.html"), "utf8")).toMatch(
    /Mean motion.walkSpeed by populations.2.count.*<title>hare at 80: \d/,
  );
  expect((await verifyLeague(out)).status).toBe("verified");
  appendFileSync(join(out, "series.csv"), "80,1,unicorn\n");
  expect((await verifyLeague(out)).problems).toEqual([expect.stringContaining("series.csv")]);
});

test("a seed in which a species died out does not drag its traits to 0", () => {
  const world = new WorldSample();
  for (const [alive, speed] of [
    [5, 3],
    [0, 0],
  ]) {
    const own = { census: { alive, dead: 5, [TRAIT]: speed }, ledger: {} };
    world.add({ ...own, species: { hare: own } });
  }
  const figures = {
    census: { alive: { mean: 2.5 }, [TRAIT]: { mean: 3 } },
    extinction: { mean: 0.5 },
  };

  expect(world.read()).toMatchObject({ ...figures, species: { hare: figures } });
});

test("the table has a row for each species, and the first release's columns keep their places", async () => {
  const cwd = scratch();
  const line = `sweep forage --config ${join(ROOT, "examples/scenarios/two-species.yaml")} --vary populations.2.count=20 --seeds 1 --ticks 30 --out out`;
  const { stdout } = await run(line, { cwd });
  const columnsIn = (folder: string) => Object.keys(rowsOf(folder, "results.csv")[0]).slice(1);
  const released = columnsIn(resultsOfVersion1("forage-sweep-v1"));
  const [first, second] = rowsOf(cwd, "out/runs.csv");

  expect(stdout).toMatch(
    new RegExp(
      `^populations.2.count +Species +Survival +Alive.*\n20 +${first.species} +\\d+% +${first.alive}\\b.*\n20 +${second.species} `,
      "m",
    ),
  );
  expect(columnsIn(join(cwd, "out")).slice(0, released.length)).toEqual(released);
  expect(columnsIn(join(cwd, "out"))).toContain(`${second.species}: Survival`);
});

test("somebody's own runs.csv is left as it is", async () => {
  for (const out of [scratch(), resultsOfVersion1("forage-sweep-v1")]) {
    writeFileSync(join(out, "runs.csv"), "mine");
    const options = { game: "forage", vary: ["populations.1.count=5"], ticks: 200, out };

    await expect(sweep(options)).rejects.toThrow("runs.csv: the results would replace this file");
    expect(readFileSync(join(out, "runs.csv"), "utf8")).toBe("mine");
  }
});

test("a setting that cannot be meant is told with its point", async () => {
  const notices: string[] = [];
  const vary = ["populations.1.blueprint=mayfly,stone"];
  const config = { ...SMALL.config, blueprints: { ...SMALL.config.blueprints, stone: {} } };
  await sweep({
    ...SMALL,
    config,
    vary,
    seeds: 1,
    ticks: 1,
    onNotice: (notice) => notices.push(notice),
  });

  expect(notices).toEqual([expect.stringMatching(/^--vary populations.1.blueprint=stone: /m)]);
});

test.each([
  [{ every: 10 }, "give a folder for it with --out"],
  [{ every: 1, ticks: 1e6, out: "unused" }, "Give --every 50 or more."],
  [
    { every: 1, ticks: undefined, players: ["idle", "idle"] },
    "--every is for a sweep without players",
  ],
])("%j is refused", async (options, cause) => {
  await expect(sweep({ ...SMALL, ...options })).rejects.toThrow(cause);
});
