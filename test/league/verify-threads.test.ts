import {
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { loadGame } from "../../src/files/game-module.ts";
import { Threads } from "../../src/league/play/threads.ts";
import { tournament, verifyLeague } from "../../src/league/public.ts";
import { ROOT, scratch } from "../support/cli.ts";
import { replaysIn, run, sql } from "./league.test-kit.ts";

const tasks = vi.spyOn(Threads.prototype, "run");
afterEach(() => void tasks.mockClear());

/** Blank lines change no digest, and make a few replays large enough to be shared out. */
async function paddedLeague(game: string, players: string[]): Promise<string> {
  const out = join(scratch(), "cup");
  await tournament({ game, players, pairs: 5, seed: 1, workers: 1, out });
  for (const file of replaysIn(out))
    writeFileSync(file, gunzipSync(readFileSync(file)).toString() + "\n".repeat(40_000));
  tasks.mockClear();
  return out;
}

test("threads find the same problems as one does, in the order of the matches", async () => {
  const out = await paddedLeague("duel", ["charger", "sniper"]);
  const replays = replaysIn(out).sort();
  truncateSync(replays[0], 3000);
  sql(
    out,
    "UPDATE matches SET result = json_set(result, '$.seed', 1) WHERE seating = 1 AND round = 2",
  );
  copyFileSync(replays[3], replays[4]);
  rmSync(replays[9]);

  const alone = await verifyLeague(out, { workers: 1 });
  expect(tasks).not.toHaveBeenCalled();
  const done: number[] = [];
  const shared = await verifyLeague(out, { workers: 2, onProgress: (now) => done.push(now.done) });

  expect(tasks.mock.calls.length).toBeGreaterThan(2);
  expect(shared).toEqual(alone);
  expect(shared.problems).toEqual([
    expect.stringMatching(/1-0-.*cut off before its result/),
    expect.stringContaining("seating 1, round 2: it was played on another seed"),
    expect.stringMatching(/1-4-.*not the replay that the league recorded/),
    expect.stringMatching(/2-4-.*no such file/),
  ]);
  expect(done).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);

  const [one, two] = await Promise.all(
    [1, 2].map((workers) => run(`verify ${out}/replays ${replays[1]} --json --workers ${workers}`)),
  );
  expect(two.stdout).toBe(one.stdout);
  expect(JSON.parse(two.stdout).replays.map(({ status }) => status)).toEqual([
    "unfinished",
    ...Array(readdirSync(join(out, "replays")).length).fill("verified"),
  ]);
});

test("a game of your own goes to the threads, unless only the calling program has its code", async () => {
  const path = join(ROOT, "examples/beacon.ts");
  const out = await paddedLeague(path, ["idle", "other=idle"]);
  const game = await loadGame(path);

  const shared = await verifyLeague(out, { game, workers: 2 });
  expect(shared).toMatchObject({ status: "verified", replays: 10 });
  expect(tasks).toHaveBeenCalled();

  tasks.mockClear();
  const defined = (await import(path)).default;
  expect(await verifyLeague(out, { game: defined, workers: 2 })).toEqual(shared);
  expect(tasks).not.toHaveBeenCalled();
});

test("a number of threads that makes no sense is refused", async () => {
  await expect(verifyLeague(scratch(), { workers: 0 })).rejects.toThrow(
    "workers must be at least 1",
  );
});
