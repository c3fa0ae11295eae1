import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { loadGame } from "../../src/files/game-module.ts";
import { tournament, verifyLeague } from "../../src/league/public.ts";
import { scratch } from "../support/cli.ts";
import { program } from "../support/needs.ts";
import { pythonBot, resultsOfVersion1, sql } from "./league.test-kit.ts";

// Built-in bots belong to one version of Ergon, so this plays the one that wrote the fixture.
const installed = vi.hoisted(() => ({ ERGON_VERSION: "", BUILT_IN_BOTS_VERSION: "" }));
vi.mock("../../src/core/version.ts", () => installed);
beforeEach(() => void (installed.ERGON_VERSION = installed.BUILT_IN_BOTS_VERSION = "0.1.0"));

const again = (out: string) =>
  tournament({ game: "duel", players: ["charger", "sniper"], pairs: 2, out });

test("results of format 1 verify, and give the standings that they gave when written", async () => {
  const out = resultsOfVersion1();
  const published = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));

  expect(await verifyLeague(out)).toMatchObject({ status: "verified", matches: 4, replays: 4 });
  expect(await again(out)).toMatchObject({ ...published, played: 0 });
});

test("a later Ergon with the same built-in bots goes on with them", async () => {
  installed.ERGON_VERSION = "9.0.0";

  expect(await again(resultsOfVersion1())).toMatchObject({ matches: 4, played: 0 });
});

test("one whose built-in bots have changed verifies them, but does not mix its own in", async () => {
  const out = resultsOfVersion1();
  installed.ERGON_VERSION = installed.BUILT_IN_BOTS_VERSION = "9.0.0";

  expect((await verifyLeague(out)).status).toBe("verified");
  await expect(again(out)).rejects.toThrow("built into Ergon 0.1.0, and this is Ergon 9.0.0.");
});

/** The first release played these, with the game and the script that lie in the folder. */
function ownCodeOfVersion1() {
  const out = resultsOfVersion1("own-code-v1");
  const [game, bot] = ["beacon.ts", "rover.ts"].map((name) => join(out, name));
  sql(out, `UPDATE entrants SET source = '${bot}' WHERE name = 'rover'`);
  const notices: string[] = [];
  const onNotice = (notice: string) => notices.push(notice);
  const play = (pairs: number) =>
    tournament({ game, players: [bot, "chaser"], pairs, out, workers: 1, onNotice });
  const edit = (file: string, from: string, to: string) =>
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  installed.ERGON_VERSION = "9.0.0";
  return { out, game, bot, notices, play, edit };
}

test("a game and a script that import Ergon go on after an upgrade, and verify", async () => {
  const { out, game, bot, notices, play, edit } = ownCodeOfVersion1();

  expect(await play(2)).toMatchObject({ matches: 4, played: 2 });
  expect(await play(2)).toMatchObject({ matches: 4, played: 0 });
  expect(notices).toEqual(
    ["the game's code", "rover"].map(
      (subject) =>
        `Under Ergon 9.0.0, ${subject} repeats 2 stored matches exactly, and so counts as unchanged.`,
    ),
  );
  const verdict = await verifyLeague(out, { game: await loadGame(game) });
  expect(verdict).toMatchObject({ status: "verified", replays: 4 });
  edit(bot, "export", "// Edited.\nexport");
  await expect(play(3)).rejects.toThrow("rover has changed");
});

test.each([
  ["bot", "sin(", "-sin(", "rover has changed: its matches now end otherwise."],
  ["game", "drive * drive", "drive * drive * 2", "the game's code has changed: its matches"],
] as const)("an upgrade does not hide an edit to the %s", async (which, from, to, message) => {
  const folder = ownCodeOfVersion1();
  folder.edit(folder[which], from, to);

  await expect(folder.play(2)).rejects.toThrow(message);
  folder.edit(folder[which], to, from);
  expect(await folder.play(2)).toMatchObject({ matches: 4, played: 2 });
});

describe.skipIf(!program("python3"))("after an upgrade, a script", () => {
  const STEADY = `export default () => ({ move: "forward" });`;
  const CLOCKED = `export default () => ({ move: Date.now() > 0 ? "forward" : "stop" });`;
  const DICE = pythonBot(`{"move": __import__("random").choice(["left", "right", "forward"])}`);

  /** A comment changes the script's hash as an upgrade does. */
  async function upgraded(script, now = `${script} // The same.`, replays = true) {
    const folder = scratch({ "bot.js": script, "dice.py": DICE });
    const [bot, dice, out] = ["bot.js", "dice.py", "cup"].map((name) => join(folder, name));
    const notices = [];
    const league = { game: "duel", players: [bot, dice], sandbox: false, out, workers: 1 };
    await tournament({ ...league, pairs: 1, seed: 1 });
    if (!replays) rmSync(join(out, "replays"), { recursive: true });
    writeFileSync(bot, now);
    installed.ERGON_VERSION = "9.0.0";
    const { matches } = await tournament({ ...league, pairs: 2, onNotice: (n) => notices.push(n) });
    return { matches, notices: notices.join() };
  }

  test("is not blamed for its opponent's luck", async () => {
    const notices = expect.stringContaining("bot repeats 2 stored matches exactly");
    expect(await upgraded(STEADY)).toEqual({ matches: 4, notices });
  });

  test("cannot hide an edit behind that luck", async () => {
    await expect(upgraded(STEADY, STEADY.replace("forward", "stop"))).rejects.toThrow(
      "bot has changed: its matches now end otherwise.",
    );
  });

  test("goes on with a warning where there is no replay to tell", async () => {
    const notices = expect.stringContaining("none of its matches can be repeated");
    expect(await upgraded(STEADY, undefined, false)).toEqual({ matches: 4, notices });
  });

  test("goes on with a warning if it plays by the clock", async () => {
    const notices = expect.stringContaining("it may go by the clock");
    expect(await upgraded(CLOCKED, CLOCKED.replace("> 0", "< 0"))).toEqual({ matches: 4, notices });
  });
});

test("results of a later format are refused", async () => {
  const out = resultsOfVersion1();
  sql(out, "PRAGMA user_version = 2");

  await expect(again(out)).rejects.toThrow("have format 2, and this Ergon reads formats up to 1");
});
