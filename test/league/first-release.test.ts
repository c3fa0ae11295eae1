// Folders that the first release wrote, under whatever rules and config keys have come since.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readReplay } from "../../src/files/replay-reader.ts";
import { compare, sweep, tournament, verifyLeague } from "../../src/league/public.ts";
import { replaysIn, resultsOfVersion1 } from "./league.test-kit.ts";

const FOLDERS = {
  "forage-tournament-v1": (out: string, pairs: number) =>
    tournament({
      game: "forage",
      players: ["settler", "random"],
      set: ["match.maxTurns=2"],
      pairs,
      out,
      workers: 1,
    }),
  "salvage-compare-v1": (out: string, maxPairs: number) =>
    compare({
      game: "salvage",
      players: ["gatherer", "random"],
      set: ["world.maxTurns=3"],
      maxPairs,
      out,
      workers: 1,
    }),
  "forage-sweep-v1": (out: string, seeds: number) =>
    sweep({
      game: "forage",
      vary: ["populations.1.count=5,10"],
      ticks: 200,
      seeds,
      out,
      workers: 1,
    }),
};

describe.each(Object.entries(FOLDERS))("%s", (fixture, play) => {
  test("verifies, gives what it published, and goes on under its own rules", async () => {
    const out = resultsOfVersion1(fixture);
    const read = (name: string) => readFileSync(join(out, name), "utf8");
    const [published, table] = [JSON.parse(read("results.json")), read("results.csv")];

    expect(await verifyLeague(out)).toMatchObject({ status: "verified", replays: 2 });
    expect(await play(out, 1)).toMatchObject({ ...published, played: 0 });
    for (const [i, row] of table.trim().split("\n").entries())
      expect(read("results.csv").split("\n")[i].slice(0, row.length)).toBe(row);
    expect(await play(out, 2)).toMatchObject({ rulesVersion: 1, matches: 4, played: 2 });
    expect(await verifyLeague(out)).toMatchObject({ status: "verified", replays: 4 });
    for (const file of replaysIn(out)) expect((await readReplay(file)).header.rulesVersion).toBe(1);
  });

  test("fails once its table is edited", async () => {
    const file = join(resultsOfVersion1(fixture), "results.csv");
    writeFileSync(file, readFileSync(file, "utf8").replace(/(\n[^,]*,)/, "$17"));

    expect((await verifyLeague(join(file, ".."))).problems).toEqual([
      `${file}: it is not what the matches give.`,
    ]);
  });
});

test("the verdict says that the first release's page is not checked", async () => {
  const { message } = await verifyLeague(resultsOfVersion1("forage-sweep-v1"));
  expect(message).toContain("report.html was laid out by Ergon 0.1.0, and is not checked");
});
