import { join } from "node:path";
import { expect, test } from "vitest";
import { publish, tournament, verifyLeague } from "../../dist/node/index.js";
import { byName, run } from "../league/league.test-kit.ts";
import { ROOT, scratch } from "../support/cli.ts";

const game = join(ROOT, "test/entries/fixtures/auction.ts");
const BIDDERS = ["three", "one", "four", "two"];
const namesIn = ({ standings }: { standings: { name: string }[] }) =>
  standings.map(({ name }) => name);

test("a game for three is played by every three, in turned seats, and rated by places", async () => {
  const cwd = scratch();
  const line = `tournament ${game} ${BIDDERS.join(" ")} --pairs 2 --workers 1 --out cup --json`;
  const result = (await run(line, { cwd })).json();
  expect(result).toMatchObject({ seats: 3, matches: 4 * 2 * 3, complete: true });
  expect(namesIn(result)).toEqual(["four", "three", "two", "one"]);
  expect(byName(result.standings).three).toMatchObject({
    wins: 6,
    losses: 12,
    meanPlace: 1.666667,
  });
  expect(result.headToHead).toContainEqual(
    expect.objectContaining({ name: "two", opponent: "one", wins: 12, losses: 0 }),
  );
  expect((await run(`verify cup --game ${game}`, { cwd })).code).toBe(0);
});

test("a gauntlet's host sits at every table", async () => {
  const result = await tournament({ game, players: BIDDERS, gauntlet: true, pairs: 1, workers: 1 });
  expect(result.matches).toBe(9);
  expect(result.headToHead[0]).toMatchObject({ name: "three", opponent: "one", wins: 6, high: 1 });
});

test("a Swiss tournament ends the same if it is interrupted or extended, and can be published", async () => {
  const players = ["idle", "charger", "sniper", "bomber", "random"];
  const options = { game: "duel", players, pairs: 2, swiss: 3, seed: 5, workers: 1 };
  const whole = await tournament({ ...options, players: players.toReversed() });
  expect(whole).toMatchObject({ schedule: "swiss", rounds: 3, matches: 24, complete: true });

  const [out, stop] = [scratch(), new AbortController()];
  const onProgress = ({ done }: { done: number }) => void (done > 0 && stop.abort());
  const first = await tournament({ ...options, swiss: 2, out, onProgress, signal: stop.signal });
  expect(first.status).toBe("interrupted");
  const resumed = await tournament({ ...options, out });
  expect(resumed.standings).toEqual(whole.standings);
  expect(first.played + resumed.played).toBe(24);
  const { site } = await publish(out, { out: scratch() });
  expect(await verifyLeague(site)).toMatchObject({ status: "verified", matches: 24 });
});

test("a stored Swiss site is still drawn and rated as it was, without its seed", async () => {
  const site = join(ROOT, "test/entries/fixtures/swiss-site-v1");
  expect(await verifyLeague(site)).toMatchObject({ status: "verified", matches: 24 });
});

test.each([
  [{ game: "duel", seats: 3 }, /duel takes 2 players, not 3/],
  [{ game, players: ["one", "two"] }, /from 3 to 256 players, not 2/],
  [{ game, swiss: 2, gauntlet: true }, /either a gauntlet or Swiss/],
  [{ game, pairs: 100_000 }, /1,200,000 matches, and the limit is 1,000,000/],
])("%j is refused", async (options, message) => {
  await expect(tournament({ players: BIDDERS, ...options })).rejects.toThrow(message);
});
