// The samples were written by release 0.2.0. Never make them anew: users hold files like them.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  closePlayers,
  duel,
  evaluate,
  exportTranscripts,
  forage,
  leaderboard,
  loadPlayers,
  loadPlugin,
  loadScenario,
  parseReplay,
  playMatch,
  readContest,
  readReplay,
  readTournament,
  salvage,
  sweep,
  tournament,
  tune,
  verifyLeague,
  verifyReplay,
} from "ergon-arena";
import { describe, expect, onTestFinished, test } from "vitest";
import { sha256Hex } from "../../src/core/determinism/hash.ts";

import { clientOf, startContest, until } from "../contest/contest.test-kit.ts";
import { sql } from "../league/league.test-kit.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { MOCK_KEYS, mockProvider } from "../support/mock-provider.ts";

const SAMPLES = join(ROOT, "test/promises/fixtures/v2");

const sample = (name) => join(SAMPLES, name);
const read = (...path) => readFileSync(join(...path), "utf8");
const jsonLinesIn = (file) =>
  read(file)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Even reading a database may write beside it. */
function copyOfSamples(): string {
  const folder = scratch();
  cpSync(SAMPLES, folder, { recursive: true });
  return folder;
}

function edit(file: string, from: string | RegExp, to: string): void {
  const [before, after] = [read(file), read(file).replace(from, to)];
  expect(after).not.toBe(before);
  writeFileSync(file, after);
}

describe("a replay", () => {
  test("with a preset, parameters and counted work opens whole, and verifies", async () => {
    const replay = await readReplay(sample("variant.jsonl"));
    const { header, turns, footer } = replay;

    expect([header, ...turns, footer]).toEqual(jsonLinesIn(sample("variant.jsonl")));
    expect(header).toMatchObject({ preset: "short", players: [{ params: { period: 3 } }, {}] });
    expect(turns[0].reports[0].compute).toBeGreaterThan(0);
    expect(verifyReplay(replay, duel).status).toBe("verified");
  });

  test("of a simulation that was changed as it ran opens and verifies", async () => {
    const replay = await readReplay(sample("steered.jsonl"));

    expect(replay.turns.map(({ change }) => change && Object.keys(change).length)).toEqual([
      undefined,
      1,
      2,
    ]);
    expect(verifyReplay(replay).status).toBe("verified");
  });

  test("of an ecosystem verifies with its plug-in, and its scenario gives the same config", async () => {
    const replay = await readReplay(sample("ecosystem.jsonl.gz"));
    const game = forage.withPlugins([await loadPlugin(sample("digestion.ts"))]);
    const { config } = await loadScenario(forage, { rules: 2, file: sample("ecosystem.yaml") });

    expect(verifyReplay(replay).status).toBe("other-rules");
    expect(verifyReplay(replay, game).status).toBe("verified");
    expect(config).toMatchObject(replay.header.config);
  });

  test("with a model verifies, and gives the transcripts that it gave", async () => {
    const file = join(scratch(), "calls.jsonl");

    await exportTranscripts(sample("model.jsonl.gz"), file);

    expect(verifyReplay(await readReplay(sample("model.jsonl.gz"))).status).toBe("verified");
    expect(jsonLinesIn(file)).toMatchObject(jsonLinesIn(sample("transcripts.jsonl")));
  });
});

/** The answers' keys hold a made-up address, for which the mock stands in as a proxy. */
test.each([duel.withRules(1), salvage.withRules(1), forage.withRules(2)])(
  "a $name match goes on from two turns of kept answers",
  async (game) => {
    const mock = await mockProvider(() => ({ error: "quota" }));
    const env = { ...MOCK_KEYS, HTTP_PROXY: mock.origin };
    const models = { env, cache: join(copyOfSamples(), "answers") };
    const players = await loadPlayers(game, ["llm:openai/m,baseUrl=http://a.invalid/v1", "idle"], {
      models,
    });
    onTestFinished(() => closePlayers(players));

    await playMatch({ game, players, preset: "short", seed: 7 });

    expect(mock.requests).toMatchObject([{ turn: 2 }]);
  },
);

describe("a league's folder", () => {
  /** It is verified, its last match is taken away, and it must then come to the same results. */
  async function expectToGoOn(out: string, play: () => Promise<{ played: number }>) {
    // An entry's source is a path, which differs in the copy.
    const { entrants, ...written } = JSON.parse(read(out, "results.json"));
    expect(await verifyLeague(out)).toMatchObject({ status: "verified", problems: [] });
    sql(out, "DELETE FROM matches WHERE rowid = (SELECT max(rowid) FROM matches)");

    expect(await play()).toMatchObject({ ...written, played: 1 });
  }

  test("of a Swiss tournament of entries, with three seats, goes on from its file", async () => {
    const folder = copyOfSamples();
    const options = await readTournament(join(folder, "cup.yaml"));

    await expectToGoOn(options.out, () => tournament({ ...options, workers: 1 }));
  });

  test("of a tuning goes on", async () => {
    const folder = copyOfSamples();
    const out = join(folder, "tuning");
    const search = { against: ["idle"], params: ["range=0:80:1"], matches: 24, trials: 1 };
    const bot = { player: "./gunner.js", folder };

    await expectToGoOn(out, () =>
      tune({ game: "duel", ...search, bot, out, workers: 1, replays: false }),
    );
  });

  test("of a sweep of ecosystems, with its series, goes on", async () => {
    const folder = copyOfSamples();
    const [out, configFile] = [join(folder, "sweep"), join(folder, "herds.yaml")];

    const runs = { vary: ["populations.0.count=2,4"], seeds: 1, ticks: 20, every: 10 };

    await expectToGoOn(out, () =>
      sweep({ game: "forage", configFile, ...runs, out, workers: 1, replays: false }),
    );
    expect(read(out, "series.csv")).toBe(read(sample("sweep/series.csv")));
  });

  test("that is published verifies, without its seed", async () => {
    const site = join(copyOfSamples(), "site");

    expect(JSON.parse(read(site, "results.json")).seed).toBeNull();
    expect(await verifyLeague(site)).toMatchObject({ status: "verified", replays: 2 });
  });
});

describe("an evaluation", () => {
  const evaluation = () => join(copyOfSamples(), "evaluation");

  test("verifies, gives the scores that it gave, and takes another player", async () => {
    const out = evaluation();
    const written = JSON.parse(read(out, "leaderboard.json"));
    const suite = { games: ["duel"], quick: true, replays: false, workers: 1 };

    expect((await verifyLeague(out)).status).toBe("verified");
    expect(await leaderboard([out])).toMatchObject(written);
    expect(await evaluate({ ...suite, players: ["sniper", "idle"], out })).toMatchObject({
      played: 6,
      players: [written.players[0], { name: "idle" }],
    });
    expect((await verifyLeague(out)).status).toBe("verified");
  });

  test.each([
    ["leaderboard.html", "sniper scores", "idle scores"],
    ["leaderboard.csv", "1,sniper,", "1,idle,"],
    ["leaderboard.json", '"rank": 1', '"rank": 2'],
  ])("that another Ergon laid out verifies, until %s is edited", async (name, from, to) => {
    const out = evaluation();
    edit(join(out, "leaderboard.html"), "<body>", "<body class=older>");
    const page = { version: "0.1.9", hash: sha256Hex(read(out, "leaderboard.html")) };
    const manifest = JSON.parse(read(out, "ergon-eval.json"));
    writeFileSync(join(out, "ergon-eval.json"), JSON.stringify({ ...manifest, page }));
    expect((await verifyLeague(out)).status).toBe("verified");

    edit(join(out, name), from, to);

    expect((await verifyLeague(out)).problems).toEqual([expect.stringContaining(name)]);
  });

  test("of a later format is refused", async () => {
    const out = evaluation();
    edit(join(out, "ergon-eval.json"), '"format": 1', '"format": 2');

    await expect(leaderboard([out])).rejects.toThrow(
      "has format 2, and this Ergon reads formats up to 1",
    );
  });
});

describe("a contest", () => {
  test("keeps its ladder and its final, and can be opened again", async () => {
    const folder = copyOfSamples();
    const { token, standings, final } = JSON.parse(read(folder, "contest.json"));
    const { url, out, visitor, organiser, close } = await startContest(
      await readContest(join(folder, "contest.yaml")),
    );
    onTestFinished(close);
    const red = clientOf(url, token);

    expect(await visitor.get("/api/standings")).toMatchObject({ standings });
    expect(await visitor.get("/api/final")).toMatchObject(final);
    expect(
      verifyReplay(parseReplay((await red.send("GET", "/api/matches/1/replay")).text)).status,
    ).toBe("verified");
    expect((await verifyLeague(join(out, "final-1/site"))).status).toBe("verified");

    await organiser.send("PUT", "/api/admin/deadline", { deadline: null });
    await until(async () => (await red.standing("Red")).matches > standings[0].matches);
  });

  test("file of a later format is refused", async () => {
    const file = join(
      scratch({ "contest.yaml": "format: 2\ngame: duel\nleagues: 3\n" }),
      "contest.yaml",
    );

    await expect(readContest(file)).rejects.toThrow("contest.yaml:1: this file has format 2");
  });
});
