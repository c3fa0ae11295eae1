// The viewer's servers and commands, without a browser.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { duel, playMatch } from "../../src/portable.ts";
import { Feed } from "../../src/server/feed.ts";
import { replayPage, serveMatch, serveReplays, type Site } from "../../src/server/public.ts";
import { ergon, ROOT, scratch } from "../support/cli.ts";
import { replayOf, serving } from "./matches.ts";

const replay = await replayOf({ game: duel, players: ["sniper", "bomber"] });

async function opened<Opened extends Site>(opening: Promise<Opened>): Promise<Opened> {
  const site = await opening;
  onTestFinished(() => site.close());
  return site;
}

describe("a folder's server", () => {
  test("gives out its replays and no other file", async () => {
    const root = scratch({
      "cup/a.jsonl": replay,
      "cup/keys.json": '{"key":"hidden"}',
      "cup/.env": "hidden",
      "beside.jsonl": replay,
    });
    symlinkSync(join(root, "beside.jsonl"), join(root, "cup/link.jsonl"));
    const { url } = await opened(serveReplays(join(root, "cup"), { port: 0 }));
    const ask = (path: string) => fetch(`${url}replay?path=${encodeURIComponent(path)}`);

    expect(await (await ask("a.jsonl")).text()).toBe(replay);
    for (const path of [
      "../beside.jsonl",
      join(root, "beside.jsonl"),
      "link.jsonl",
      ".env",
      "keys.json",
    ]) {
      const response = await ask(path);
      expect([path, response.ok]).toEqual([path, false]);
      expect(await response.text()).not.toContain("hidden");
    }
    for (const path of ["keys.json", "report.html"])
      expect((await fetch(url + path)).status).toBe(404);
  });

  test("listens on loopback, and answers only to its own name and page", async () => {
    const { url } = await opened(serveReplays(scratch(), { port: 0 }));
    const statusWith = async (headers: Record<string, string>) =>
      (await once(get(url, { headers }), "response"))[0].resume().statusCode;
    expect(new URL(url).hostname).toBe("127.0.0.1");
    expect(await statusWith({ host: "localhost:8000" })).toBe(200);
    expect(await statusWith({ host: "localhost.example" })).toBe(403);
    expect(await statusWith({ origin: "http://other.example" })).toBe(403);
  });

  test("a second one gets another port, unless that very port was asked for", async () => {
    const [first, second] = [await opened(serveReplays(null)), await opened(serveReplays(null))];
    expect(second.url).not.toBe(first.url);
    const { port } = new URL(first.url);
    const { code, stderr } = await ergon(["view", "--port", port]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
  });
});

describe("a match's server", () => {
  test("takes orders only with its token, from its own page, once, for the turn in play", async () => {
    const site = await opened(serveMatch({ port: 0 }));
    const person = site.human({ name: "ada", kind: "human", source: "human", hash: "" });
    const config = { time: { maxTurns: 1 } };
    const match = playMatch({
      game: duel,
      players: [person, "idle"],
      seed: 1,
      config,
      record: site.record,
    });
    const ownToken = /"token":"(\w+)"/.exec(await (await fetch(site.url)).text())![1];
    const post = async ({ token = ownToken, origin = new URL(site.url).origin, ...answer }) => {
      const body = JSON.stringify({ player: 0, turn: 0, orders: { move: "forward" }, ...answer });
      const headers = origin ? { origin } : undefined;
      return (await fetch(`${site.url}orders?token=${token}`, { method: "POST", headers, body }))
        .status;
    };

    expect(await post({ token: "0".repeat(32) })).toBe(403);
    expect(await post({ origin: "http://other.example" })).toBe(403);
    expect(await post({ origin: "" })).toBe(403);
    expect(await post({ turn: "first" })).toBe(400);
    expect(await post({ turn: 1 })).toBe(409);
    expect(await post({ player: 1 })).toBe(409);
    expect(await post({})).toBe(204);
    expect(await post({})).toBe(409);
    expect((await match).players[0].ledger.flows.move).toBeLessThan(0);

    expect((await fetch(`${site.url}live`)).status).toBe(403);
    const resumed = await fetch(`${site.url}live?token=${ownToken}`, {
      headers: { "Last-Event-ID": "1" },
    });
    expect((await resumed.text()).match(/^id: \d+/gm)).toEqual(["id: 2", "id: 3"]);
  });

  test("a feed that outgrows a page ends, and says where", () => {
    const feed = new Feed(1);
    for (let line = 0; line < 5; line++) feed.add("x".repeat(300_000), false);
    expect(feed.lines).toHaveLength(3);
    expect(feed).toMatchObject({ over: true, cutShort: expect.stringContaining("ends at turn 2") });
  });
});

describe("the commands", () => {
  test.each([
    [["view", "missing.jsonl"], "missing.jsonl"],
    [["view", "notes.jsonl"], "notes.jsonl:1"],
    [["view", "notes.jsonl", "--html", "page.html"], "notes.jsonl:1"],
    [["view", ".", "--html", "page.html"], "--html takes one replay"],
    [["view", "a.html", "--html", "a.jsonl"], "would replace the replay"],
    [["view", "a.html", "--html", "./a.html"], "would replace the replay"],
    [["view", "a.jsonl", "--html", "."], "this is a folder"],
    [["run", "duel", "idle", "idle", "--port", "0"], "Add --watch"],
  ])("%j is refused, and writes nothing", async (args, cause) => {
    const cwd = scratch({ "a.jsonl": replay, "a.html": replay, "notes.jsonl": "Buy milk.\n" });
    const { code, stderr } = await ergon(args, { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(existsSync(join(cwd, "page.html"))).toBe(false);
    expect(readFileSync(join(cwd, "a.jsonl"), "utf8")).toBe(replay);
  });

  test("view serves one replay until Ctrl-C", async () => {
    const run = await serving(["view", "a.jsonl", "--json"], scratch({ "a.jsonl": replay }));
    expect(await (await fetch(`${run.url}replay`)).text()).toBe(replay);
    run.child.kill("SIGINT");
    expect((await run.done).json()).toEqual({ url: run.url });
  });

  test("watching changes nothing in a match, and a script's run ends by itself", async () => {
    const match = ["run", "duel", "sniper", "bomber", "--seed", "7", "--json", "--no-replay"];
    const watched = await ergon([...match, "--watch", "--linger", "0", "--port", "0"]);
    expect(watched.stderr).toContain("Watch at http://127.0.0.1:");
    expect(watched.json()).toEqual((await ergon(match)).json());
  });

  test("npm start writes a page, prints its path and exits", () => {
    const cwd = scratch();
    const printed = execFileSync(process.execPath, [join(ROOT, "scripts/start.js")], {
      cwd,
      encoding: "utf8",
    });
    expect(readFileSync(/^Page: (.*)/m.exec(printed)![1], "utf8")).toContain('"source":"embedded"');
  });
});

test("an exported page carries the licences of what it bundles", () => {
  const notices = replayPage(replay).split("</html>").at(-1);
  for (const name of ["Ergon", "pixi.js", "preact", "uplot", "zod"])
    expect(notices).toContain(`# ${name}`);
  expect(notices).toContain("Permission is hereby granted");
});
