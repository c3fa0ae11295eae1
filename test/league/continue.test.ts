import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compare, tournament, verifyLeague } from "../../src/league/public.ts";
import { CLI, scratch } from "../support/cli.ts";
import { IDLE_SCRIPT, replaysIn, run, start, until } from "./league.test-kit.ts";

const PLAYERS = ["charger", "sniper", "random"];
const SMALL = { game: "duel", players: PLAYERS, pairs: 2, workers: 1 };

test("Ctrl-C, kill -9 and a full disk, one after another, lead to the unbroken standings", async () => {
  const cwd = scratch();
  const out = join(cwd, "cup");
  const line = `tournament duel ${PLAYERS.join(" ")} --pairs 80 --workers 1 --out cup --json`;
  const stopBy = async (signal: NodeJS.Signals) => {
    const before = replaysIn(out).length;
    const { child, done } = start(line, { cwd });
    await until(() => replaysIn(out).length > before + 10);
    child.kill(signal);
    return done;
  };

  // No file may grow past 100 KB, which the database's log soon would.
  const cramped = [
    "-c",
    'ulimit -f 200; exec "$@"',
    "sh",
    process.execPath,
    CLI,
    ...line.split(" "),
  ];
  const full = spawnSync("sh", cramped, { cwd, encoding: "utf8" });
  expect(full.status).toBe(2);
  expect(full.stderr).toContain("is full. Free some space");
  const interrupted = await stopBy("SIGINT");
  expect(interrupted.code).toBe(130);
  expect(interrupted.stderr).toContain("Run the same command again to continue.");
  expect(await verifyLeague(out)).toMatchObject({ status: "unfinished", problems: [] });
  await stopBy("SIGKILL");
  const last = (await run(line, { cwd })).json();

  const unbroken = await tournament({ game: "duel", players: PLAYERS, pairs: 80, seed: last.seed });
  expect(last).toMatchObject({ seed: interrupted.json().seed, standings: unbroken.standings });
  expect(last.played).toBeLessThan(480 - interrupted.json().matches);
  expect(await verifyLeague(out)).toMatchObject({ status: "verified", matches: 480, replays: 480 });
});

test("more pairs or another entrant play only what is missing", async () => {
  const out = join(scratch(), "cup");
  const larger = { ...SMALL, pairs: 3, players: ["bomber", ...PLAYERS.toReversed()] };
  const runs = [];
  for (const options of [SMALL, SMALL, { ...SMALL, pairs: 3 }, larger, SMALL])
    runs.push(await tournament({ ...options, out }));

  expect(runs.map(({ played }) => played)).toEqual([12, 0, 6, 18, 0]);
  expect(runs[3].standings).toEqual(
    (await tournament({ ...larger, seed: runs[0].seed })).standings,
  );
  expect(runs[4].standings).toEqual(runs[0].standings);
  expect((await verifyLeague(out)).status).toBe("verified");
});

test("a newcomer with the same file name takes neither the name nor the results of a bot", async () => {
  const folder = scratch({ "red/bot.ts": IDLE_SCRIPT, "blue/bot.ts": `${IDLE_SCRIPT} // blue` });
  const [red, blue] = ["red", "blue"].map((team) => join(folder, team, "bot.ts"));
  const options = { ...SMALL, pairs: 1, set: ["time.maxTurns=1"], out: join(folder, "cup") };
  await tournament({ ...options, players: [red, "idle"] });

  expect(await tournament({ ...options, players: [blue, red, "idle"] })).toMatchObject({
    entrants: [{ name: "blue" }, { name: "bot", source: red }, { name: "idle" }],
    played: 4,
  });
});

test("a changed config, seed, limit or bot is refused with the reason, and nothing is lost", async () => {
  const folder = scratch({ "mine.ts": IDLE_SCRIPT });
  const [out, bot] = [join(folder, "cup"), join(folder, "mine.ts")];
  const options = {
    ...SMALL,
    players: [bot, "idle"],
    pairs: 1,
    seed: 1,
    set: ["time.maxTurns=2"],
    out,
  };
  await tournament(options);
  const before = await verifyLeague(out);
  const refusal = (changes: object) => expect(tournament({ ...options, ...changes })).rejects;

  await refusal({ set: [] }).toThrow("config.time.maxTurns has changed: it was 2, and is now 40.");
  await refusal({ seed: 2 }).toThrow("seed has changed: it was 1, and is now 2.");
  await refusal({ sandbox: false }).toThrow("sandbox has changed");
  await refusal({ game: "salvage", set: [] }).toThrow("its game is duel, not salvage.");
  const { pairs, ...shared } = options;
  await expect(compare(shared)).rejects.toThrow(
    "results of ergon tournament, not of ergon compare",
  );
  writeFileSync(bot, `export default () => ({ move: "forward" });`);
  await refusal({}).toThrow(`mine has changed (${bot})`);
  expect(await verifyLeague(out)).toEqual({ ...before, status: "verified" });
});

test("a second run on a folder is refused while the first goes on", async () => {
  const cwd = scratch();
  const line = "tournament duel idle random --pairs 1000000 --workers 1 --out cup";
  start(line, { cwd });
  await until(() => replaysIn(join(cwd, "cup")).length > 0);
  const { code, stderr } = await run(line, { cwd });

  expect(code).toBe(2);
  expect(stderr).toContain("cup: another run is using this folder.");
});

test("a replay that cannot be written stops the run, and its match is played again", async () => {
  const out = join(scratch(), "cup");
  const blocked = join(out, "replays", "1-1-charger-vs-sniper.jsonl.gz");
  mkdirSync(blocked, { recursive: true });
  await expect(tournament({ ...SMALL, out })).rejects.toThrow(blocked);
  rmSync(blocked, { recursive: true });

  expect(await tournament({ ...SMALL, out })).toMatchObject({ status: "finished", matches: 12 });
  expect(await verifyLeague(out)).toMatchObject({ status: "verified", replays: 12 });
});

test("a folder that cannot be made is an error, and no endless wait", () => {
  const cwd = join(scratch({ "gone/.keep": "" }), "gone");
  const args = [process.execPath, CLI, "tournament", "duel", "idle", "random", "--out", "./a/cup"];
  const script = 'rm .keep && rmdir "$PWD" && exec "$@"';
  const { status, stderr } = spawnSync("sh", ["-c", script, "sh", ...args], {
    cwd,
    encoding: "utf8",
    timeout: 60_000,
    killSignal: "SIGKILL",
  });

  expect(stderr).toContain("this: there is no such file or folder");
  expect(status).toBe(2);
});

test.each([
  ["report.html", "the results would replace this file"],
  ["results.db", "is not a database of Ergon's results"],
])("somebody else's %s is left as it is", async (name, cause) => {
  const out = scratch({ [name]: "A year of notes. ".repeat(100) });

  await expect(tournament({ ...SMALL, out })).rejects.toThrow(cause);
  expect(readFileSync(join(out, name), "utf8")).toBe("A year of notes. ".repeat(100));
});
