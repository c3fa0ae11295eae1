import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { ergon, scratch, startErgon } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { clientOf, talker, until } from "./contest.test-kit.ts";

const FILE = "game: duel\nbaselines: [idle]\nconfig: { time: { maxTurns: 3 } }\n";
const SERVE = ["serve", "contest.yaml", "--out", "cup", "--workers", "1", "--json"];

async function serve(cwd: string, ...flags: string[]) {
  const server = startErgon([...SERVE, ...flags], { cwd });
  await until(() => server.output.stdout.endsWith("\n") || server.child.exitCode !== null);
  expect(server.output.stdout, server.output.stderr).toMatch(/^\{"url":.*\}\n$/);
  return { ...server, ...JSON.parse(server.output.stdout) };
}

async function addTeam(cwd: string, name: string) {
  return (await ergon(["team", "add", "cup", name, "--json"], { cwd })).json();
}

test("a file of one line starts a contest, which teams join and submit to", async () => {
  const cwd = scratch({
    "contest.yaml": "game: duel",
    "my bot/bot.ts": `import { orders } from "./lib/orders.ts"; export default () => orders;`,
    "my bot/lib/orders.ts": `export const orders = { move: "forward" };`,
    "my bot/.env": "KEY=private",
    "crash.js": `export default () => { throw new Error("oops"); };`,
  });
  const { url, child, done } = await serve(cwd, "--port", "0");
  const { token, inviteUrl } = await addTeam(cwd, "Red");
  const submit = (bot: string, key = token) =>
    ergon(["submit", url, bot, "--token", key, "--json"], { cwd });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(inviteUrl).toBe(`${url}join/${token}`);

  const good = await submit("./my bot");
  expect([good.code, good.json()]).toMatchObject([
    0,
    { version: 1, status: "accepted", problems: [] },
  ]);
  expect((await clientOf(url, token).send("GET", "/api/team/versions/1/file")).text).not.toContain(
    ".env",
  );
  const bad = await submit("crash.js");
  expect([bad.code, bad.json().status]).toEqual([1, "refused"]);
  expect(bad.json().problems[0].message).toContain("oops");
  expect(await submit("crash.js", "wrong")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not known"),
  });

  child.kill("SIGTERM");
  expect((await done).code).toBe(0);
  expect((await submit("crash.js")).code).toBe(3);
});

test.each([
  ["game: duel\ndeadline: next friday", /contest\.yaml:2: .*a date and a time/],
  ["game: duel\nbaselines:\n  - snipr", /contest\.yaml:3: .*sniper/],
  ["game: duel\nconfig:\n  ship: { sped: 1 }", /contest\.yaml:3: .*speed/],
  ["game: duel\nsandbox: false", /contest\.yaml:2: sandbox/],
])("the contest file %j is refused at its line", async (text, message) => {
  const { code, stderr } = await ergon(SERVE, { cwd: scratch({ "contest.yaml": text }) });
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("an acknowledged upload and a shown result survive kill -9, at the same address", async () => {
  const cwd = scratch({ "contest.yaml": FILE });
  const first = await serve(cwd, "--port", "0");
  const team = clientOf(first.url, (await addTeam(cwd, "Red")).token);
  await team.submit(talker("first"));
  const shown = await until(async () => {
    const { matches } = await team.get("/api/matches");
    return matches.length > 0 && matches;
  });
  expect((await team.upload(talker("second"))).status).toBe(202);
  first.child.kill("SIGKILL");
  await first.done;

  expect((await serve(cwd)).url).toBe(first.url);

  expect(await team.verdict(2)).toMatchObject({ status: "accepted" });
  for (const match of shown) expect(await team.get(`/api/matches/${match.id}`)).toEqual(match);
  expect((await team.send("GET", `/api/matches/${shown[0].id}/replay`)).text).toContain(
    "first-log",
  );
});

describe.skipIf(!program("prlimit"))("when the disk takes no more", () => {
  test("uploads are refused and nothing is lost; with room again, all goes on", async () => {
    const cwd = scratch({ "contest.yaml": FILE });
    const first = await serve(cwd, "--port", "0");
    const limitFiles = (bytes: string) =>
      expect(spawnSync("prlimit", [`--pid=${first.child.pid}`, `--fsize=${bytes}:`]).status).toBe(
        0,
      );
    const team = clientOf(first.url, (await addTeam(cwd, "Red")).token);
    const organiser = clientOf(first.url, first.adminUrl.split("/").at(-1));
    await team.submit(talker("first"));
    await until(async () => (await team.get("/api/matches")).matches.length > 0);

    limitFiles("512");
    const refused = await team.upload(talker("lost"));
    expect([refused.status, refused.text]).toEqual([507, expect.stringContaining("disk is full")]);
    expect(refused.text).not.toContain(cwd);
    await until(async () => (await organiser.get("/api/admin/teams")).troubles.length > 0);
    const shown = (await team.get("/api/matches?limit=500")).matches;
    await until(async () => (await team.standing("Red")).matches === shown.length);

    limitFiles("unlimited");
    await until(async () => (await team.standing("Red")).matches > shown.length);
    expect(await team.submit(talker("second"))).toMatchObject({ version: 2, status: "accepted" });
    first.child.kill("SIGKILL");
    await first.done;
    await serve(cwd);
    expect((await team.get("/api/matches?limit=500")).matches.slice(-shown.length)).toEqual(shown);
  });
});
