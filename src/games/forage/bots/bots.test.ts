import { expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { forage } from "../game.ts";

test("settler beats idle from either seat, and loses nobody", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const seat = seed % 2;
    let dead = 0;
    const { winner } = await playMatch({
      game: forage,
      seed,
      players: ["idle", "idle"].with(seat, "settler"),
      watch: (world, substep) => void (substep === 10 && (dead = world.census().total.dead)),
    });
    expect({ seed, winner, dead }).toEqual({ seed, winner: seat, dead: 0 });
  }
});

const mixed = {
  blueprints: {
    statue: { vitality: { maxEnergy: 20 } },
    drifter: { vitality: {}, motion: {}, wandering: {} },
    giant: { extends: "human", vitality: { maxEnergy: 300 } },
  },
  populations: ["statue", "drifter", "giant", "human", "bush"].map((blueprint) => ({
    blueprint,
    count: 3,
  })),
};

test.each([
  {},
  mixed,
  { populations: [{ blueprint: "human", count: 4 }] },
  { populations: [] },
  { world: { width: 3, height: 3 } },
])("the built-in bots give only legal orders: %#", async (config) => {
  const players = ["settler", "random", "settler", "random"];
  const result = await playMatch({
    game: forage,
    seed: 1,
    players,
    config: { ...config, match: { maxTurns: 15 } },
  });
  for (const player of result.players)
    expect(player).toMatchObject({ rejectedOrders: 0, forfeit: null });
});
