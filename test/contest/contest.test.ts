import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseReplay, startWorker } from "ergon-arena";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { Database } from "../../src/league/store/database.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { startRedis } from "../support/redis.ts";
import { clientOf, startContest, talker, tokenIn, until } from "./contest.test-kit.ts";

async function contestWith(options?: Parameters<typeof startContest>[0]) {
  const contest = await startContest(options);
  onTestFinished(contest.close);
  return contest;
}

test("versions: a refused one leaves the last good one playing, and the same code keeps its results", async () => {
  const { invite, visitor } = await contestWith();
  const team = await invite("Red");
  await team.submit(talker("first"));
  const { matches } = await until(async () => {
    const row = await visitor.standing("Red");
    return row.settled && row;
  });
  await until(async () => (await visitor.get("/api/contest")).pairsInPlay === 0);

  const broken = await team.submit("export default (=> {", "../../my bot,x=1.ts");
  expect(broken).toMatchObject({ status: "refused", file: "my_bot_x_1.ts" });
  expect(broken.problems).toEqual([{ message: expect.stringMatching(/^my_bot_x_1\.ts:1: /) }]);
  expect((await team.send("PUT", "/api/team/active", { version: 2 })).status).toBe(409);
  expect(await visitor.standing("Red")).toMatchObject({ version: 1, matches });

  await team.submit(talker("first"), "renamed.js");
  expect(await visitor.standing("Red")).toMatchObject({ version: 3, matches });

  await team.send("PUT", "/api/team/active", { version: 1 });
  await team.send("POST", "/api/team/challenges", { opponent: "idle", version: 3 });
  expect(await visitor.standing("Red")).toMatchObject({ version: 1, matches, rating: 0 });
  expect((await visitor.get("/api/history?team=red")).history.length).toBeGreaterThan(0);
});

test("each pair has a seed of its own, and its two matches appear together", async () => {
  const { visitor } = await contestWith({ baselines: ["idle", "charger"] });
  const matches = await until(async () => {
    const { matches } = await visitor.get("/api/matches?limit=500");
    expect(matches.length % 2).toBe(0);
    return matches.length >= 8 && matches.slice(-8);
  });
  const seeds = [];
  for (const { id } of matches)
    seeds.push(
      parseReplay((await visitor.send("GET", `/api/matches/${id}/replay`)).text).header.seed,
    );
  expect(seeds).toEqual([...new Set(seeds)].flatMap((seed) => [seed, seed]));
  expect(matches[0].players).toEqual(matches[1].players.toReversed());
});

test("uploads are limited in size and in rate, with a burst of ten", async () => {
  const { invite } = await contestWith({ uploadMb: 0.01, teamMb: 0.005, baselines: [] });
  const [team, other] = [await invite("Red"), await invite("Blue")];
  expect((await team.upload("x".repeat(11_000))).text).toContain("0.01 MB at most");
  expect((await team.upload("x".repeat(6000))).text).toContain("0.005 MB together");
  for (let i = 2; i < 10; i++) expect((await team.upload("?", "notes.txt")).status).toBe(202);

  const eleventh = await team.upload("?");

  expect(eleventh.status).toBe(429);
  expect(eleventh.text).toContain("10 uploads in 10 minutes");
  expect(Number(eleventh.headers.get("Retry-After"))).toBeGreaterThan(0);
  expect((await other.upload("?", "notes.txt")).status).toBe(202);
  expect((await team.verdict(8)).status).toBe("refused");
});

test("an upload that does not tell its length is taken, within the same limit", async () => {
  const { invite, url } = await contestWith({ uploadMb: 0.01 });
  const headers = { Authorization: `Bearer ${(await invite("Red")).token}` };
  const stream = async (bytes: number) => {
    const body = new Blob(["x".repeat(bytes)]).stream();
    const request = { method: "POST", headers, body, duplex: "half" };
    return (await fetch(`${url}api/team/versions?file=notes.txt`, request)).status;
  };
  expect([await stream(100), await stream(20_000)]).toEqual([202, 413]);
});

test("an upload cannot have a file of the server quoted to it", async () => {
  const secret = join(scratch({ "key.txt": "PASSWORD" }), "key.txt");
  const team = await (await contestWith()).invite("Red");
  const files = { "bot.ts": talker("red"), "tsconfig.json": JSON.stringify({ extends: secret }) };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );

  const [{ message }] = (await team.submit(zip, "bot.zip")).problems;

  expect(message).toContain("key.txt is hidden or lies outside it");
  expect(message).not.toContain("PASSWORD");
});

test("the organiser invites, resets and removes teams, whose names stay text", async () => {
  const { organiser, visitor, invite, url } = await contestWith();
  const name = `=1+1<img src=x>"'`;
  const team = await invite(name);
  const query = `?team=${encodeURIComponent(name)}`;
  const add = async (...names) =>
    (await organiser.send("POST", "/api/admin/teams", { names })).status;
  expect([
    await add("New", name.toUpperCase()),
    await add("IDLE"),
    await add(" \u200b"),
    await add("x".repeat(41)),
  ]).toEqual([409, 409, 400, 400]);
  await team.submit(talker("red"));
  await until(async () => (await visitor.standing(name)).matches > 0);
  expect((await organiser.get("/api/admin/teams")).teams).toMatchObject([
    { name, activeVersion: 1 },
  ]);
  expect((await organiser.send("GET", "/api/admin/results.csv")).text).toContain(
    `\n"'=1+1<img src=x>""'",false,1,1,`,
  );
  for (const path of ["/", "/admin", `/teams${query}`, `/matches${query}`]) {
    const { text } = await organiser.send("GET", path);
    expect(text).toContain("&lt;img src=x&gt;");
    expect(text).not.toContain("<img");
  }

  const renewed = clientOf(
    url,
    (await organiser.send("POST", `/api/admin/teams/token${query}`)).json.token,
  );
  expect((await team.send("GET", "/api/team")).status).toBe(401);
  expect((await renewed.get("/api/team")).versions).toHaveLength(1);

  await organiser.send("DELETE", `/api/admin/teams${query}`);
  expect((await renewed.send("GET", "/api/team")).status).toBe(401);
  expect(await visitor.standing(name)).toBeUndefined();
  expect((await visitor.get("/api/matches")).matches).toEqual([]);
  expect(await add(name)).toBe(201);
});

test("the deadline closes uploads, the final keeps its commitment, and a later deadline draws another", async () => {
  const { organiser, visitor, invite } = await contestWith({ deadline: "2999-01-01 12:00Z" });
  const [red, blue] = [await invite("Red"), await invite("Blue")];
  const { commitment } = await visitor.get("/api/final");
  const moveTo = (deadline) => organiser.send("PUT", "/api/admin/deadline", { deadline });
  expect((await moveTo("2030-02-30 10:00")).status).toBe(400);
  // Both are still waiting for their verdicts when the deadline comes.
  await Promise.all([red.upload(talker("red")), blue.upload(talker("blue"))]);
  await moveTo("now");

  expect((await red.upload(talker("late"))).text).toContain("The deadline has passed");
  const final = await until(async () => {
    const answer = await visitor.get("/api/final");
    return answer.phase === "over" && answer;
  });
  expect(final.standings.map(({ name }) => name).sort()).toEqual(["Blue", "Red"]);
  expect(final.salt).toMatch(/^[0-9a-f]{32}$/);
  expect(createHash("sha256").update(`${final.salt}:${final.seed}`).digest("hex")).toBe(commitment);
  expect((await visitor.get("/results/results.json")).seed).toBe(final.seed);

  await moveTo(null);
  const next = await visitor.get("/api/final");
  expect(next).toMatchObject({ phase: "open", seed: null, standings: [] });
  expect(next.commitment).not.toBe(commitment);
  expect((await red.submit(talker("again"))).status).toBe("accepted");
  await until(async () => (await visitor.standing("Red")).matches > 0);
});

test("the oldest replays make room for the newest, and their results stay", async () => {
  const replayMb = 0.01;
  const { visitor, out } = await contestWith({ replayMb, baselines: ["idle", "charger"] });
  const bytes = () =>
    readdirSync(join(out, "ladder")).reduce(
      (sum, name) => sum + readFileSync(join(out, "ladder", name)).length,
      0,
    );
  await until(async () => (await visitor.standing("idle")).settled);
  await until(
    async () =>
      (await visitor.get("/api/contest")).pairsInPlay === 0 && bytes() <= replayMb * 2 ** 20,
  );
  const { matches } = await visitor.get("/api/matches?limit=500");

  expect(matches).toHaveLength((await visitor.standing("idle")).matches);
  expect((await visitor.send("GET", `/api/matches/${matches[0].id}/replay`)).status).toBe(200);
  expect((await visitor.send("GET", "/api/matches/1/replay")).status).toBe(410);
});

test("behind a proxy, links and cookies are for its address", async () => {
  const { adminUrl, visitor } = await contestWith({ url: "https://cup.example.org" });
  expect(adminUrl).toMatch(/^https:\/\/cup\.example\.org\/join\//);
  const { headers } = await visitor.send("GET", `/join/${tokenIn(adminUrl)}`);
  expect(headers.get("Set-Cookie")).toContain("Secure");
});

describe("a contest's folder", () => {
  function formatOne(): string {
    const out = scratch();
    const database = new Database(join(out, "contest.db"));
    database.exec(readFileSync(join(ROOT, "test/contest/fixtures/format-1.sql"), "utf8"));
    database.close();
    return out;
  }

  test("of format 1 opens, with its teams, tokens, uploads and matches", async () => {
    const { visitor, url } = await contestWith({ out: formatOne() });
    const red = clientOf(
      url,
      readFileSync(join(ROOT, "test/contest/fixtures/format-1.token"), "utf8").trim(),
    );
    expect((await red.send("GET", "/api/team/versions/1/file")).text).toBe(talker("red"));
    expect(await visitor.get("/api/matches/1")).toMatchObject({
      players: ["Red", "idle"],
      winner: null,
    });
  });

  test("has all of a stopped contest in its one database file", async () => {
    const [out, backup] = [scratch(), scratch()];
    const first = await contestWith({ out });
    await first.invite("Red");
    await first.close();
    copyFileSync(join(out, "contest.db"), join(backup, "contest.db"));

    const { organiser } = await contestWith({ out: backup });

    expect((await organiser.get("/api/admin/teams")).teams).toMatchObject([{ name: "Red" }]);
  });

  test("of a later format, or of another game, is refused", async () => {
    const out = formatOne();
    await expect(startContest({ out, game: "salvage", config: {} })).rejects.toThrow(
      "holds a contest of duel",
    );
    new Database(join(out, "contest.db")).exec("PRAGMA user_version = 99");
    await expect(startContest({ out })).rejects.toThrow("has format 99");
  });

  test("rates only the matches of its present rules, and is served once at a time", async () => {
    const settings = { out: scratch(), baselines: ["idle", "charger"] };
    const closed = { ...settings, deadline: "2020-01-01 00:00" };
    const first = await contestWith(settings);
    await until(async () => (await first.visitor.standing("idle")).matches > 0);
    await expect(startContest(settings)).rejects.toThrow("another run is using this folder");
    await first.close();

    const changed = await contestWith({ ...closed, config: { time: { maxTurns: 2 } } });
    expect((await changed.visitor.standing("idle")).matches).toBe(0);
    await changed.close();

    expect((await (await contestWith(closed)).visitor.standing("idle")).matches).toBeGreaterThan(0);
  });
});

test.skipIf(!program("redis-server"))(
  "workers at a queue play the verdicts and the ladder",
  async () => {
    const redis = await startRedis();
    const worker = await startWorker({ queue: redis.url, workers: 1 });
    const contest = await startContest({ queue: redis.url, workers: undefined });
    onTestFinished(() =>
      contest
        .close()
        .then(() => worker.close())
        .then(() => redis.kill()),
    );

    expect((await (await contest.invite("Red")).submit(talker("red"))).status).toBe("accepted");
    await until(async () => (await contest.visitor.standing("Red")).matches > 0);
  },
);
