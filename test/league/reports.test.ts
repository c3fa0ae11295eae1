import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { verdictText } from "../../src/league/compare/verdict.ts";
import { compare, sweep, tournament } from "../../src/league/public.ts";
import { headlineOf } from "../../src/league/tournament/headline.ts";
import { scratch } from "../support/cli.ts";
import { CRASHING_SCRIPT, run } from "./league.test-kit.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

test("a sweep tells its forfeits by point: in the table, the charts and the CSV", async () => {
  const cwd = scratch({
    "brittle.ts": `export default ({ config }) => { if (config.ship.speed > 3) throw new Error("too fast"); return {}; };`,
  });
  const line = "sweep duel ./brittle.ts idle --vary ship.speed=2,4 --pairs 2 --set time.maxTurns=2";
  const { stdout } = await run(`${line} --workers 1 --out out`, { cwd });
  const rows = read(cwd, "out/results.csv").trim().split("\n");
  const page = read(cwd, "out/report.html");

  expect(stdout).toContain("At 1 point a player forfeited");
  expect(stdout).toMatch(/^ship.speed +brittle forfeits +brittle wins .*\n2 +0 .*\n4 +4 /m);
  expect(stdout).toContain("Changed: time.maxTurns=2\n");
  expect(rows.map((row) => row.split(",").slice(-2).join())).toEqual([
    "brittle forfeits,idle forfeits",
    "0,0",
    "4,0",
  ]);
  expect(page).toMatch(/class="forfeit"[^>]*> *<title>idle at 4: 100% \S+, with 4 forfeits</);
  expect(page).not.toMatch(/at 2: [^<]*forfeit/);
  expect(page).toContain("<code>time.maxTurns=2</code>");
});

test("two bots that always crash do not play alike", async () => {
  const bot = join(scratch({ "crash.ts": CRASHING_SCRIPT }), "crash.ts");
  const result = await compare({
    game: "duel",
    players: [`a=${bot}`, `b=${bot}`],
    maxPairs: 1,
    workers: 1,
  });

  expect(verdictText(result).join(" ")).toMatch(/^Both a and b forfeited every match(?!.*alike)/);
});

test.each([
  [
    [
      [90, 110],
      [0, 80],
      [-50, 20],
    ],
    "a comes first.",
  ],
  [
    [
      [90, 110],
      [0, 80],
      [-200, 95],
    ],
    "a comes first, but its interval overlaps c's.",
  ],
  [
    [
      [90, 110],
      [0, 90],
      [-200, 95],
    ],
    "a comes first, but its interval overlaps those of b and c.",
  ],
])("the headline of the intervals %j", (intervals, headline) => {
  const standings = intervals.map(([low, high], i) => {
    return { name: "abc"[i], rank: i + 1, low, high, wins: 1, draws: 0, losses: 1 };
  });

  expect(headlineOf({ standings, matches: 6, complete: true } as never)).toBe(headline);
});

test("a gauntlet's headline is about the tested player", async () => {
  const players = ["charger", "sniper", "idle", "twin=charger"];
  const result = await tournament({
    game: "duel",
    players,
    gauntlet: true,
    pairs: 8,
    seed: 1,
    workers: 1,
  });

  expect(headlineOf(result)).toBe(
    "charger scores 50% in its gauntlet: it beats idle; it loses to sniper; it is too close to call against twin.",
  );
});

test("names stay text in a report, and one that runs from right to left keeps its place", async () => {
  const out = join(scratch(), "out");
  const players = ["שלום 2=sniper", "<img src onerror>\u202e=idle"];
  await sweep({ game: "duel", players, vary: ["time.maxTurns=1"], pairs: 1, workers: 1, out });
  const page = read(out, "report.html");

  expect(page).toContain("<h1><bdi>שלום 2</bdi> against &lt;img src onerror&gt; by");
  expect(page).not.toMatch(/<img|\u202e/);
});
