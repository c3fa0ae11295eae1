import { expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { duel } from "../game.ts";

const FIGHTERS = ["charger", "sniper", "bomber"];

async function record(bot, rival, seeds = 200, config = {}) {
  const tally = { wins: 0, draws: 0, faults: 0 };
  for (let seed = 0; seed < seeds; seed++) {
    for (const seat of [0, 1]) {
      const { winner, players } = await playMatch({
        game: duel,
        seed,
        config,
        players: seat ? [rival, bot] : [bot, rival],
      });
      tally.wins += Number(winner === seat) / (2 * seeds);
      tally.draws += Number(winner === null) / (2 * seeds);
      tally.faults += players.filter(
        ({ forfeit, rejectedOrders }) => forfeit || rejectedOrders,
      ).length;
    }
  }
  return tally;
}

test.each(FIGHTERS)("%s beats idle in at least 90 percent of matches", async (bot) => {
  expect((await record(bot, "idle")).wins).toBeGreaterThanOrEqual(0.9);
});

test.each(FIGHTERS.flatMap((bot, i) => FIGHTERS.slice(i).map((rival) => [bot, rival])))(
  "%s and %s draw at most 20 percent of their matches, and give only legal orders",
  async (bot, rival) => {
    const { draws, faults } = await record(bot, rival);
    expect(draws).toBeLessThanOrEqual(0.2);
    expect(faults).toBe(0);
  },
);

test.each(FIGHTERS)("%s gives legal orders under odd rules", async (bot) => {
  for (const config of [
    { ship: { speed: 0, energy: 0 } },
    { time: { turnSeconds: 0.3 }, torpedo: { speed: 0 } },
  ]) {
    expect((await record(bot, "random", 5, config)).faults).toBe(0);
  }
});
