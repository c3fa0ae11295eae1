import { expect, test } from "vitest";
import { sandboxedChampion, scoreOf } from "../../../../../test/support/champion.ts";
import { playMatch } from "../../../../match/play-match.ts";
import { forage } from "../../game.ts";

const BRIEF = { match: { maxTurns: 30 } };

test.each([
  ["rover", "random"],
  ["settler", "rover"],
  ["raider", "settler"],
  ["champion", "raider"],
])("%s stands above %s on the short ladder", async (bot, rival) => {
  const { score, faults } = await scoreOf(forage, bot, rival, { pairs: 20, preset: "short" });
  expect(score).toBeGreaterThanOrEqual(0.65);
  expect(faults).toBe(0);
});

test.each([undefined, "contest"])(
  "the champion beats settler with the preset %s",
  async (preset) => {
    const config = preset ? undefined : BRIEF;
    const tally = await scoreOf(forage, "champion", "settler", { pairs: 1, preset, config });
    expect(tally).toEqual({ score: 1, faults: 0 });
  },
);

const odd = {
  statue: { vitality: { maxEnergy: 20 } },
  drifter: { vitality: {}, motion: {}, wandering: {} },
  wolf: { extends: "human", intelligence: { eats: ["human"] }, hunting: {} },
};

test.each([
  {
    blueprints: odd,
    populations: [...Object.keys(odd), "human", "bush"].map((blueprint) => ({
      blueprint,
      count: 3,
    })),
  },
  { populations: [{ blueprint: "human", count: 4 }] },
  { populations: [] },
  { world: { width: 3, height: 3 } },
])("the ladder's bots give only legal orders: %#", async (config) => {
  const { players } = await playMatch({
    game: forage,
    seed: 1,
    players: ["champion", "raider", "rover", "champion"],
    config: { ...config, match: { maxTurns: 8 } },
  });
  for (const player of players) expect(player).toMatchObject({ rejectedOrders: 0, forfeit: null });
});

test("its source plays the very same match as a sandboxed script", async () => {
  // The first turns, when every agent can afford a sortie, are the most work.
  const config = { match: { maxTurns: 4 } };
  const matchOf = (bot) => playMatch({ game: forage, config, seed: 1, players: [bot, "raider"] });
  const sandboxed = await matchOf(await sandboxedChampion(forage));
  expect(sandboxed.players[0].forfeit).toBeNull();
  expect(sandboxed.hash).toBe((await matchOf("champion")).hash);
}, 120_000);
