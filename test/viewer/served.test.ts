// Pages that the built CLI serves, in Chromium: folders, live matches, and people playing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { duel, parseReplay, salvage } from "../../src/portable.ts";
import { serveMatch } from "../../src/server/public.ts";
import { ergon, scratch } from "../support/cli.ts";
import { ECOSYSTEM, PATIENTLY, replayOf, serving } from "./matches.ts";
import { chromium, pictureOf, press, shows, useChromium } from "./pages.ts";

const open = useChromium();

async function drop(page: Page, name: string, content: Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { name, bytes: [...content] },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Seats a person, and gives the page and a way to read the orders that were played. */
async function seated(game: string, rival: string, setting: string) {
  const cwd = scratch();
  const flags = ["--seed", "3", "--set", setting, "--replay", "match.jsonl"];
  const run = await serving(["run", game, "human", rival, ...flags], cwd);
  const page = await open(run.url);
  async function turnsPlayed() {
    await shows(page, ".badge", "✓ Verified");
    await expect.poll(() => run.output.stdout, PATIENTLY).toContain("Replay:");
    return parseReplay(readFileSync(join(cwd, "match.jsonl"), "utf8")).turns;
  }
  await shows(page, ".send", "Send turn 0");
  return { page, run, turnsPlayed };
}

describe.skipIf(!chromium)("ergon view", () => {
  test("a folder is a list that can be filtered and sorted", async () => {
    const folder = scratch({
      "a & b.jsonl": await replayOf({ game: duel, players: ["sniper", "bomber"] }),
      "old/c.jsonl.gz": gzipSync(
        await replayOf({
          game: salvage,
          players: ["idle", "idle"],
          config: { world: { maxTurns: 2 } },
        }),
      ),
      "d.jsonl": "not a replay",
    });
    const page = await open((await serving(["view", folder])).url);
    const listed = () => expect.poll(() => page.locator("tbody a").allTextContents(), PATIENTLY);
    await press(page, "Turns");
    await listed().toEqual(["d.jsonl", "old/c.jsonl.gz", "a & b.jsonl"]);
    await press(page, "Turns");
    await listed().toEqual(["a & b.jsonl", "old/c.jsonl.gz", "d.jsonl"]);
    await page.getByLabel("Filter").fill("SNIPER wins");
    await listed().toEqual(["a & b.jsonl"]);
    await page.locator("tbody a").click();
    await shows(page, "h1", "duel: sniper vs bomber");
  });

  test("Back finds the list as it was left, on a phone too", async () => {
    const name = "a-very-long-name-that-two-teams-share-in-full-";
    const config = { time: { maxTurns: 1 } };
    const replay = (await replayOf({ game: duel, players: ["sniper", "bomber"], config }))
      .replaceAll('"sniper"', `"${name}1"`)
      .replaceAll('"bomber"', `"${name}2"`);
    const folder = scratch(
      Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n}.jsonl`, replay])),
    );
    const { url } = await serving(["view", folder]);
    const page = await open(`${url}?player=${name}2&result=draw`, {
      viewport: { width: 360, height: 480 },
    });
    await shows(page, ".game", "time.maxTurns=1");
    await page.getByLabel("Filter").fill("duel");
    const link = page.locator("tbody a").nth(20);
    await link.scrollIntoViewIfNeeded();
    const [left, path] = [await link.boundingBox(), await link.textContent()];
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await link.click();
    await shows(page, ".clock", "Turn 0");
    await page.goBack();

    await shows(page, "tr[aria-current] a", path);
    await expect.poll(() => link.boundingBox(), PATIENTLY).toEqual(left);
    expect(await page.getByLabel("Filter").inputValue()).toBe("duel");
    expect(await page.getByLabel("Result").inputValue()).toBe("draw");
  });

  test("a league's report links to a turn of a replay", async () => {
    const cwd = scratch({
      "bot.js":
        "export default ({ state }) => { if (state.turn === 2) throw new Error('Lost.'); return {}; };",
    });
    const league = [
      "tournament",
      "duel",
      "sniper",
      "./bot.js",
      "--pairs",
      "1",
      "--workers",
      "1",
      "--trust",
    ];
    expect(await ergon([...league, "--out", "cup"], { cwd })).toMatchObject({ code: 0 });
    const page = await open((await serving(["view", "cup"], cwd)).url);
    await page.getByRole("link", { name: "League report" }).click();
    await page.locator('a[href$="#turn=2"]').first().click();
    await shows(page, ".clock", "Turn 2 of 2");
    await shows(page, ".conduct", "Forfeits (crash)");
  });

  test("the list tells a newer replay from a broken one, and a dropped file has a link of its own", async () => {
    const replay = await replayOf({ game: duel, players: ["sniper", "bomber"] });
    const folder = scratch({
      "good.jsonl": replay,
      "newer.jsonl": replay.replace('"format":1', '"format":2'),
      "odd.jsonl": replay.replace(/"winner":\d/, '"winner":7'),
    });
    const page = await open((await serving(["view", folder])).url);
    await shows(page, "tr:has-text('newer.jsonl')", "needs a newer Ergon");
    await shows(page, "tr:has-text('odd.jsonl')", "broken");

    await page.getByRole("link", { name: "good.jsonl" }).click();
    await shows(page, ".badge", "✓ Verified");
    await drop(page, "other.jsonl", Buffer.from(replay));

    await shows(page, ".masthead", "other.jsonl");
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/\?opened=other.jsonl#turn=1$/);
    await page.reload();
    await shows(page, ".message", "Open other.jsonl to follow this link");
    await drop(page, "other.jsonl", Buffer.from(replay));
    await shows(page, ".clock", "Turn 1 of");
    await page.goBack();
    await shows(page, ".masthead", "good.jsonl");
  });

  test("a dropped replay opens, also when cut off, and a broken one says why not", async () => {
    const replay = await replayOf({ game: duel, players: ["sniper", "bomber"] });
    const page = await open((await serving(["view"])).url);
    await shows(page, ".message", "Drop a replay here");
    await drop(page, "whole.jsonl.gz", gzipSync(replay));
    await shows(page, ".badge", "✓ Verified");
    await drop(page, "broken.jsonl", Buffer.from(replay.replace('\n{"turn":1,', "\n{")));
    await shows(page, ".message [role=alert]", "broken.jsonl:3");
    await drop(page, "torn.jsonl.gz", gzipSync(replay).subarray(0, -300));
    await shows(page, ".badge", "Unfinished");
    await pictureOf(page, 0);
  });
});

describe.skipIf(!chromium)("a live match", () => {
  test("is followed turn by turn, and a reloaded page catches up", async () => {
    const lines = (await replayOf({ game: duel, players: ["sniper", "bomber"] }))
      .trim()
      .split("\n");
    const site = await serveMatch({ port: 0 });
    onTestFinished(() => site.close());
    const send = (count: number) =>
      lines.splice(0, count).map((text) => site.record(JSON.parse(text), text));

    const page = await open(site.url);
    await shows(page, ".message", "Waiting for the match");
    send(2);
    await shows(page, ".badge", "Live");
    await page.getByLabel("Speed").selectOption("16");
    send(2);
    await shows(page, ".clock", "Turn 3 of 3");
    await page.reload();
    await shows(page, ".clock", "of 3");
    send(lines.length);
    await shows(page, ".clock", "of 10");
    await shows(page, ".badge", "✓ Verified");
  });

  test("sim --watch shows the whole simulation to a page that comes late", async () => {
    const run = await serving([
      "sim",
      "--ticks",
      "25",
      "--seed",
      "1",
      "--watch",
      "--linger",
      "600",
    ]);
    await expect.poll(() => run.output.stderr, PATIENTLY).toContain("The page stays");
    const page = await open(run.url);
    await shows(page, ".clock", "Turn 0 of 3");
    await shows(page, ".badge", "✓ Verified");
    await shows(page, "[aria-label=Population] .readings", "50");
    await page.keyboard.press("End");
    await shows(page, ".outcome", "The simulation ended");
  });
});

test.skipIf(!chromium)(
  "a running world is stepped, changed and paced from its page, and still verifies",
  async () => {
    const cwd = scratch({ "world.json": JSON.stringify(ECOSYSTEM) });
    const run = await serving(
      ["sim", "world.json", "--seed", "7", "--watch", "--paused", "--replay", "run.jsonl"],
      cwd,
    );
    const page = await open(run.url);
    await press(page, "One turn");
    await shows(page, ".clock", "Turn 1 of 1");

    await page.getByText("climate", { exact: true }).click();
    await page.getByLabel("climate.temperature.mean").fill("0");
    await press(page, "Run the world");
    await shows(page, ".badge", "✓ Verified");

    await expect.poll(() => run.output.stdout, PATIENTLY).toContain("run.jsonl");
    const { turns } = parseReplay(readFileSync(join(cwd, "run.jsonl"), "utf8"));
    expect(turns.flatMap(({ turn, change }) => (change ? [[turn, change]] : []))).toEqual([
      [1, { "climate.temperature.mean": 0 }],
    ]);
    await page.goto(`${run.url}#turn=2&substep=5`);
    await shows(page, ".caption", "Summer · 15°");
    await page.getByLabel("Which events").selectOption("type change");
    await press(page, /the world is changed: climate.temperature.mean: 0/);
    await shows(page, ".clock", "Turn 1 of 10");
  },
);

describe.skipIf(!chromium)("a person", () => {
  test("plays a duel to its end, at the cost foretold, and a reload loses nothing", async () => {
    const { page, turnsPlayed } = await seated("duel", "sniper", "time.maxTurns=3");
    const atRest = await pictureOf(page, 0);
    await page.getByLabel("forward left").check();
    await page.getByLabel("torpedo", { exact: true }).check();
    await shows(page, ".cost", "100 → 77");
    expect(await pictureOf(page, 0)).not.toBe(atRest);

    await page.reload();
    await shows(page, ".cost", "100 → 77");
    await page.getByLabel("Speed").selectOption("16");
    await press(page, "Send turn 0");
    await page.getByLabel("detonate").check();
    await page.keyboard.press("Enter");
    await press(page, "Send turn 2");
    await shows(page, ".outcome", "3 turns");

    const turns = await turnsPlayed();
    expect(turns[0].orders[0]).toEqual({ move: "forward_left", rotate: "none", weapon: "torpedo" });
    expect(turns[0].frame.ledger[0].closing).toBeCloseTo(77, 2);
    expect(turns[1].events).toContainEqual(
      expect.objectContaining({ type: "detonation", player: 0 }),
    );
    expect(turns.flatMap(({ rejected }) => rejected)).toEqual([]);
  });

  test("sends a turn with each press, none with a held key, and sees the match stop on Ctrl-C", async () => {
    const { page, run, turnsPlayed } = await seated("duel", "idle", "time.maxTurns=9");
    await shows(page, ".goal", "The limit is 9 turns");

    await page.locator(".send").click({ clickCount: 3 });
    await shows(page, ".send", "Send turn 3");
    await press(page, "Zoom in");
    await page.keyboard.down("Enter");
    await shows(page, ".send", "Send turn 4");
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    run.child.kill("SIGINT");

    expect(await turnsPlayed()).toHaveLength(4);
    expect(await page.locator(".send").count()).toBe(0);
    expect(await page.locator(".masthead").innerText()).not.toMatch(/live/i);
  });

  test("must take the page over from another before sending, and is told when Ergon is gone", async () => {
    const run = await serving(["run", "duel", "ada=human", "bo=human", "--no-replay"]);
    const page = await open(run.url, { expectsErrors: /net::ERR_/ });
    await shows(page, ".send", "Send turn 0");
    await page.keyboard.press("Enter");
    await shows(page, ".handover", "bo");
    await page.keyboard.press("Enter");
    await page.locator(".handover").click();
    await shows(page, ".send", "Send turn 0");

    run.child.kill("SIGKILL");

    await shows(page, ".badge", "Disconnected");
    expect(await page.locator(".send").count()).toBe(0);
  });

  test("sends a salvage ship somewhere with one click, which stands for later turns", async () => {
    const { page, turnsPlayed } = await seated("salvage", "idle", "world.maxTurns=3");
    await pictureOf(page, 0);
    await page.getByLabel("ship 2", { exact: true }).check();
    await page.reload();
    await shows(page, ".hud", "ship 2");
    await pictureOf(page, 0);
    await page.locator(".screen canvas").click({ button: "right" });
    await press(page, "Play on");

    const turns = await turnsPlayed();
    const afloat = turns[2].frame.scene.ships.filter(({ docked }) => !docked);
    expect(afloat).toMatchObject([{ id: 2 }]);
    // From its station in the lower left, towards the middle.
    expect(Math.min(afloat[0].vx, afloat[0].vy)).toBeGreaterThan(0);
    expect(turns.flatMap(({ rejected }) => rejected)).toEqual([]);
  });

  test("sends a whole tribe somewhere with one click", async () => {
    const { page, turnsPlayed } = await seated("forage", "idle", "match.maxTurns=1");
    await pictureOf(page, 0);
    await page.getByLabel("run", { exact: true }).check();
    await page.locator(".screen canvas").click({ position: { x: 2, y: 2 } });
    await press(page, "Send turn 0");

    const [{ orders, rejected }] = await turnsPlayed();
    expect(orders[0].agents).toEqual(
      Array.from({ length: 50 }, (_, id) => ({ id, do: "run", x: 0, y: 0 })),
    );
    expect(rejected).toEqual([]);
  });
});
