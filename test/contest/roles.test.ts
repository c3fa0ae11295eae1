// Every route, against every role.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseReplay, verifyReplay } from "ergon-arena";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../support/cli.ts";
import { clientOf, startContest, talker, tokenIn, until } from "./contest.test-kit.ts";

const ROLES = ["visitor", "stranger", "signup", "red", "blue", "organiser"];
const ANYONE = ROLES.filter((role) => role !== "stranger");
const TEAMS = ["red", "blue"];

/** Who may call each route. A route that is missing here fails the first test. */
const API = {
  "GET /api/contest": ANYONE,
  "GET /api/rules": ANYONE,
  "GET /api/kits/{language}": ANYONE,
  "GET /api/standings": ANYONE,
  "GET /api/history": ANYONE,
  "GET /api/matches": ANYONE,
  "GET /api/matches/{id}": ANYONE,
  "GET /api/matches/{id}/replay": ANYONE,
  "GET /api/final": ANYONE,
  "GET /api/final/site.zip": ANYONE,
  "DELETE /api/session": ANYONE,
  "POST /api/signup": ["signup"],
  "GET /api/team": TEAMS,
  "POST /api/team/versions": TEAMS,
  "GET /api/team/versions/{version}": TEAMS,
  "GET /api/team/versions/{version}/file": TEAMS,
  "PUT /api/team/active": TEAMS,
  "POST /api/team/challenges": TEAMS,
  "GET /api/admin/teams": ["organiser"],
  "POST /api/admin/teams": ["organiser"],
  "DELETE /api/admin/teams": ["organiser"],
  "POST /api/admin/teams/token": ["organiser"],
  "PUT /api/admin/deadline": ["organiser"],
  "GET /api/admin/results.csv": ["organiser"],
  "POST /api/admin/signup": ["organiser"],
  "DELETE /api/admin/signup": ["organiser"],
  "POST /api/admin/token": ["organiser"],
};
const PAGES = {
  "GET /": ANYONE,
  "GET /matches": ANYONE,
  "GET /matches/{id}/": ANYONE,
  "GET /matches/{id}/replay": ANYONE,
  "GET /teams": ANYONE,
  "GET /rules": ANYONE,
  "GET /final": ANYONE,
  "GET /results/": ANYONE,
  "GET /api/openapi.json": ANYONE,
  "GET /team": TEAMS,
  "GET /admin": ["organiser"],
};

let contest, as, ladderMatch, challenge;

beforeAll(async () => {
  contest = await startContest();
  const { organiser, visitor, url } = contest;
  const signup = clientOf(
    url,
    tokenIn((await organiser.send("POST", "/api/admin/signup")).json.signupUrl),
  );
  const [red, blue] = [await contest.invite("red"), await contest.invite("blue")];
  as = { visitor, stranger: clientOf(url, "0".repeat(40)), signup, red, blue, organiser };
  await Promise.all([red.submit(talker("red")), blue.submit(talker("blue"))]);
  await red.submit(`throw new Error("red" + "-error"); export default () => ({});`);
  challenge = (await red.send("POST", "/api/team/challenges", { opponent: "idle" })).json.matches[0]
    .id;
  const between = async () => (await visitor.get("/api/matches?team=red&opponent=blue")).matches[0];
  ladderMatch = (await until(between)).id;
});
afterAll(() => contest.close());

/** What this role must never read. */
function secretsFrom(role: string): string[] {
  const rivals = role === "organiser" ? [] : TEAMS.filter((team) => team !== role);
  return [
    ...rivals.flatMap((team) => [`${team}-code`, `${team}-log`, `${team}-error`]),
    ...ANYONE.flatMap((other) => (other === role ? [] : (as[other].token ?? []))),
    ...[contest.out, ROOT, "ergon-upload-", "ergon-final-"],
  ];
}

function leaksIn(text: string, role: string): string[] {
  return secretsFrom(role).filter((secret) => text.includes(secret));
}

/** A call that changes something gets a body and a team that it can do nothing with. */
function call(route: string, role: string) {
  const [method, pattern] = route.split(" ");
  const path = pattern
    .replace("{id}", ladderMatch)
    .replace("{version}", "1")
    .replace("{language}", "ts");
  return as[role].send(
    method,
    `${path}?team=${method === "GET" ? "red" : "nobody"}`,
    method === "GET" ? undefined : {},
  );
}

async function expectGuarded(route: string, allowed: string[]) {
  for (const role of ROLES) {
    const { status, text, headers } = await call(route, role);
    const refusal = role === "visitor" || role === "stranger" ? 401 : 403;
    if (allowed.includes(role)) expect([401, 403, 500], role).not.toContain(status);
    else expect(status, role).toBe(refusal);
    expect(leaksIn(text, role), role).toEqual([]);
    expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    expect(headers.get("Cache-Control")).toBe("no-store");
  }
}

test("the OpenAPI description has just these routes, and marks those that need a token", async () => {
  const { paths } = await as.visitor.get("/api/openapi.json");
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => [
      `${method.toUpperCase()} ${path}`,
      !security,
    ]),
  );
  const expected = Object.entries(API).map(([route, allowed]) => [route, allowed === ANYONE]);
  expect(Object.fromEntries(described)).toEqual(Object.fromEntries(expected));
});

/** Their success ends a token that the other tests use. */
const LAST = ["POST /api/admin/signup", "DELETE /api/admin/signup", "POST /api/admin/token"];
const ROUTES = Object.entries({ ...API, ...PAGES }).filter(([route]) => !LAST.includes(route));

describe("while the contest is open", () => {
  test.each(ROUTES)("%s lets in only its own, and leaks nothing", expectGuarded);

  test.each([
    ["visitor", []],
    ["red", ["red-log"]],
    ["blue", ["blue-log"]],
    ["organiser", ["red-log", "blue-log"]],
  ])("a replay shows %s the logs %j, and verifies", async (role, logs) => {
    const { text } = await call("GET /api/matches/{id}/replay", role);
    expect(["red-log", "blue-log"].filter((log) => text.includes(log))).toEqual(logs);
    expect(verifyReplay(parseReplay(text)).status).toBe("verified");
  });

  test("a team gets its own code and its own errors", async () => {
    expect((await call("GET /api/team/versions/{version}/file", "red")).text).toBe(talker("red"));
    expect((await call("GET /api/team", "red")).text).toContain("red-error");
    expect((await as.blue.send("GET", "/api/team/versions/2")).status).toBe(404);
  });

  test.each(ANYONE)("a challenge is hidden from %s unless it played or organises", async (role) => {
    const maySee = role === "red" || role === "organiser";
    for (const path of [
      "/api/matches/ID",
      "/api/matches/ID/replay",
      "/matches/ID/",
      "/matches/ID/replay",
    ])
      expect((await as[role].send("GET", path.replace("ID", challenge))).status).toBe(
        maySee ? 200 : 404,
      );
    const { matches } = await as[role].get("/api/matches?kind=challenge");
    expect(matches).toHaveLength(maySee ? 2 : 0);
  });

  test("a kit holds no path of the server", async () => {
    const files = unzipSync((await call("GET /api/kits/{language}", "visitor")).bytes);
    expect(Object.keys(files)).toEqual(["my-bot/bot.ts"]);
  });

  test("the final's seed and site are not given out", async () => {
    expect(await as.organiser.get("/api/final")).toMatchObject({
      seed: null,
      salt: null,
      site: null,
    });
    expect((await call("GET /results/", "organiser")).status).toBe(404);
  });

  test("no file holds a token", () => {
    const stored = readdirSync(contest.out)
      .filter((name) => name.startsWith("contest.db"))
      .map((name) => readFileSync(join(contest.out, name), "latin1"))
      .join("");
    expect(stored).toContain("blue");
    expect(ANYONE.filter((role) => stored.includes(as[role].token ?? "no token"))).toEqual([]);
  });

  test("a link gives a cookie that scripts cannot read and other sites cannot use", async () => {
    const { headers } = await as.visitor.send("GET", `/join/${as.red.token}`);
    expect(headers.get("Set-Cookie")).toMatch(/HttpOnly.*SameSite=Lax/);
    const Cookie = headers.get("Set-Cookie").split(";")[0];
    const post = (Origin: string) =>
      as.visitor.send("POST", "/api/team/versions?file=bot.js", "", {
        Cookie,
        Origin,
        "Content-Type": "text/plain",
      });
    expect((await post("http://elsewhere.example")).status).toBe(403);
    expect((await post(new URL(contest.url).origin)).text).toContain("is empty");
  });

  test("a rival's link does not change a browser's team unasked", async () => {
    const Cookie = `ergon_team=${as.red.token}`;
    const { headers, text } = await as.visitor.send("GET", `/join/${as.blue.token}`, undefined, {
      Cookie,
    });
    expect(headers.get("Set-Cookie")).toBeNull();
    expect(text).toContain("Change teams?");
  });
});

describe("after the final", () => {
  beforeAll(async () => {
    await as.organiser.send("PUT", "/api/admin/deadline", { deadline: "now" });
    await until(async () => (await as.visitor.get("/api/final")).phase === "over");
  });

  test.each(ROUTES)("%s lets in only its own, and leaks nothing", expectGuarded);

  test("no published file holds a secret", async () => {
    const files = Object.entries(
      unzipSync((await call("GET /api/final/site.zip", "visitor")).bytes),
    );
    expect(files.filter(([name]) => name.endsWith(".gz"))).toHaveLength(2);
    for (const [name, bytes] of files) {
      const text = (name.endsWith(".gz") ? gunzipSync(bytes) : Buffer.from(bytes)).toString();
      expect(leaksIn(text, "visitor"), name).toEqual([]);
    }
  });

  test.each(["..%2Fleague%2Fresults.json", "%2e%2e/%2e%2e/contest.db", "..%5C..%5Ccontest.db"])(
    "the site does not lead to %s",
    async (path) => expect((await as.visitor.send("GET", `/results/${path}`)).status).toBe(404),
  );

  test("only the organiser replaces links, and the old ones then stop working", async () => {
    for (const route of LAST)
      for (const role of ["visitor", "stranger", "signup", ...TEAMS])
        expect([401, 403], `${route} ${role}`).toContain((await call(route, role)).status);
    for (const route of LAST) expect((await call(route, "organiser")).status).toBe(200);
    for (const role of ["signup", "organiser"])
      expect((await call("GET /api/contest", role)).status).toBe(401);
  });
});
