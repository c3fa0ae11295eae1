import { expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { salvage } from "../game.ts";
import { squatter } from "../testing/rivals.test-kit.ts";
import { seeds, sumOf } from "../testing/salvage.test-kit.ts";

/** The bot's share of the points. It changes seats with each seed, and must give no bad order. */
async function scoreOf(bot, rival, config, count) {
  const points = [];
  for (const seed of seeds(count)) {
    const seat = seed % 2;
    const players = seat ? [rival, bot] : [bot, rival];
    const result = await playMatch({ game: salvage, seed, config, players });
    expect(result.players[seat]).toMatchObject({ forfeit: null, rejectedOrders: 0 });
    points.push(result.winner === null ? 0.5 : Number(result.winner === seat));
  }
  return sumOf(points, (point) => point) / count;
}

const { contest, short } = salvage.presets;
const PINNED = {
  default: "da2bf7376794c0dd f3821b2c6e24e181",
  contest: "4084e0799eb854cd 53158d748c557c72",
  short: "ce6d3db05a9e0f07 3f9edd1bdc268086",
};

test.each([
  ["novice", "random"],
  ["gatherer", "novice"],
  ["courier", "gatherer"],
  ["champion", "courier"],
])("%s scores at least 65 percent against %s in short matches", async (bot, below) => {
  expect(await scoreOf(bot, below, short, 30)).toBeGreaterThanOrEqual(0.65);
});

test("the squatter holds gatherer to nothing by default, and loses to it in a contest", async () => {
  expect(await scoreOf("gatherer", squatter, {}, 2)).toBe(0.5);
  expect(await scoreOf("gatherer", squatter, contest, 4)).toBe(1);
});

test.each([
  ["raider", "raider", {}],
  ["the squatter", squatter, {}],
  ["raider in a contest", "raider", contest],
])("champion beats %s", async (_, rival, config) => {
  expect(await scoreOf("champion", rival, config, 2)).toBe(1);
});

test.each([
  { ship: { totalCapacity: 0, fuelCapacity: 0, maxThrust: 0 } },
  { asteroid: { vinylCount: 0, uraniumCount: 0 }, laser: { maxLength: 0 } },
  { laser: { damagePerLength: 0 }, ship: { shieldCapacity: 0 } },
  { asteroid: { startMass: 200, waveTurns: 7 } },
  { world: { size: 96, subSteps: 1 } },
  { ship: { count: 20 }, asteroid: { vinylCount: 50 } },
])("the new bots give legal orders under %j", async (config) => {
  for (const bot of ["novice", "champion"]) {
    await scoreOf(bot, "random", { ...config, world: { ...config.world, maxTurns: 25 } }, 1);
  }
});

// Leagues and ratings rest on these bots, so a change in how one plays must be a new bot.
test.each([
  ["default", {}],
  ["contest", contest],
  ["short", short],
])("the ladder plays its pinned matches under the %s rules", async (name, preset) => {
  const maxTurns = Math.min(60, salvage.resolveConfig(preset).world.maxTurns);
  const config = { ...preset, world: { ...preset.world, maxTurns } };
  const hashes = [];
  for (const players of [
    ["champion", "courier"],
    ["novice", "gatherer"],
  ]) {
    hashes.push((await playMatch({ game: salvage, seed: 7, config, players })).hash);
  }

  expect(hashes.join(" ")).toBe(PINNED[name]);
});
