import { copyFileSync, cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { tournament, verifyLeague } from "../../src/league/public.ts";
import { scratch } from "../support/cli.ts";
import { replaysIn, resultsOfVersion1, run, sql } from "./league.test-kit.ts";

function edit(file: string, from: string | RegExp, to: string) {
  const isPacked = file.endsWith(".gz");
  const text = (isPacked ? gunzipSync(readFileSync(file)) : readFileSync(file)).toString();
  writeFileSync(file, isPacked ? gzipSync(text.replace(from, to)) : text.replace(from, to));
}

const EDITS: [string, (folder: string, replays: string[]) => void, string][] = [
  ["an edited replay", (_, [first]) => edit(first, /"move":"\w+"/, '"move":"stop"'), "1-0-charger"],
  ["a missing replay", (_, [first]) => rmSync(first), "1-0-charger"],
  ["a torn replay", (_, [first]) => truncateSync(first, 300), "1-0-charger"],
  [
    "another match's replay",
    (_, [first, second]) => copyFileSync(second, first),
    "not the replay that the league recorded",
  ],
  [
    "a changed winner",
    (at) =>
      sql(at, "UPDATE matches SET result = json_set(result, '$.winner', 0) WHERE seating = 1"),
    "the stored result is not the replay's",
  ],
  [
    "a dropped match",
    (at) => sql(at, "DELETE FROM matches WHERE seating = 1 AND round = 1"),
    "matches is 4, but the matches give 2",
  ],
  [
    "a changed seed",
    (at) => sql(at, "UPDATE league SET value = json_set(value, '$.seed', 2) WHERE key = 'plan'"),
    "played on another seed",
  ],
  [
    "a changed entrant",
    (at) => sql(at, "UPDATE entrants SET hash = 'abc'"),
    "is not the one that was entered",
  ],
  [
    "a raised rating",
    (at) => edit(join(at, "results.json"), /"rating": /, '"rating": 9'),
    "standings.0.rating is 9",
  ],
  ["a torn database", (at) => truncateSync(join(at, "results.db"), 6000), "damaged"],
];

test.each(EDITS)("%s fails", async (_, change, cause) => {
  const folder = resultsOfVersion1();
  change(folder, replaysIn(folder).sort());
  const { status, problems } = await verifyLeague(folder);

  expect(status).toBe("failed");
  expect(problems.join("\n")).toContain(cause);
});

test("reports whose database is gone fail, however sound the replays are", async () => {
  const out = join(scratch(), "cup");
  await tournament({ game: "duel", players: ["idle", "sniper"], pairs: 1, out });
  rmSync(join(out, "results.db"));

  const { code, stdout } = await run(`verify ${out}`);

  expect(stdout).toContain("results.db: this is missing, so nothing vouches for the reports");
  expect(code).toBe(1);
});

test("without replays the standings are still checked, and the verdict says what was not", async () => {
  const out = join(scratch(), "cup");
  await tournament({ game: "duel", players: ["idle", "sniper"], pairs: 1, replays: false, out });

  expect(replaysIn(out)).toEqual([]);
  expect((await verifyLeague(out)).message).toContain("none of them could be played again");
  edit(join(out, "results.csv"), "sniper", "winner");
  edit(join(out, "report.html"), "sniper", "winner");
  expect((await verifyLeague(out)).problems).toEqual(
    ["results.csv", "report.html"].map(
      (name) => `${join(out, name)}: it is not what the matches give.`,
    ),
  );
});

test("a folder above a league says that it has checked only replays, and how many failed", async () => {
  const above = scratch();
  cpSync(resultsOfVersion1(), join(above, "final"), { recursive: true });
  const sound = await run(`verify ${above}`);
  writeFileSync(replaysIn(join(above, "final"))[0], "PK\x03\x04");
  const edited = await run(`verify ${above}`);

  expect([sound.code, edited.code]).toEqual([0, 2]);
  expect(sound.stdout).toMatch(/All 4 are verified\.\n$/);
  expect(sound.stderr).toContain(`Verify each by its folder: ${join(above, "final")}`);
  expect(edited.stdout).toMatch(/1 of 4 did not verify\.\n$/);
  expect(edited.stderr).toContain("this is a zip, not an Ergon replay. Unpack it first.");
});

test("the command exits 0 for a sound folder, 1 for an edited one and 2 for an empty one", async () => {
  const [sound, edited] = [resultsOfVersion1(), resultsOfVersion1()];
  rmSync(replaysIn(edited)[0]);
  const runs = await Promise.all(
    [sound, edited, scratch()].map((folder) => run(`verify ${folder}`)),
  );

  expect(runs.map(({ code }) => code)).toEqual([0, 1, 2]);
  expect(runs[0].stdout).toMatch(
    /verified: the results follow from 4 matches.*\n {2}Digest: \w{64}/,
  );
});
