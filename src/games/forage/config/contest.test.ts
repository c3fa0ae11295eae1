import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { forage } from "../game.ts";

describe("dealt seats", () => {
  const config = {
    populations: [
      { blueprint: "human", at: [[10, 20]] },
      { blueprint: "bush", count: 9 },
    ],
    match: { seating: "dealt" },
  };
  const start = (seed, players) => forage.create({ seed, players, config }).snapshot();

  test("each of three tribes gets each place about as often", () => {
    const counts = new Map();
    for (let seed = 0; seed < 300; seed++) {
      const places = start(seed, 3).agents.map(({ x, y }) => `${x},${y}`);
      expect(places.toSorted()).toEqual(["10,20", "118,108", "118,20"]);
      places.forEach((place, tribe) =>
        counts.set(`${tribe} ${place}`, (counts.get(`${tribe} ${place}`) ?? 0) + 1),
      );
    }
    expect(counts.size).toBe(9);
    expect(Math.min(...counts.values())).toBeGreaterThan(75);
  });

  test("the food looks the same from every seat", () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 2, max: 4 }), (seed, players) => {
        const { agents, resources } = start(seed, players);
        const views = agents.map(({ x, y }) =>
          resources.map((food) => Math.hypot(food.x - x, food.y - y).toFixed(6)).sort(),
        );
        for (const view of views) expect(view).toEqual(views[0]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("version 1 does not know the key", () => {
    expect(() => forage.withRules(1).resolveConfig(config)).toThrow(/seating/);
  });
});

describe("a decided match", () => {
  const suicidal = ({ state, player }) => ({
    agents: state.agents
      .filter(({ tribe, alive }) => alive && tribe === player)
      .map(({ id, x, y }) => ({ id, do: "run", x, y })),
  });

  test("ends early, with the winner that it would have had", async () => {
    let early = 0;
    for (let seed = 0; seed < 30; seed++) {
      const players = [
        ["raider", "random"],
        ["rover", suicidal],
        ["random", "rover", "settler"],
      ][seed % 3];
      const play = (endsWhenDecided) =>
        playMatch({
          game: forage,
          preset: "short",
          seed,
          players,
          config: { match: { endsWhenDecided } },
        });
      const [cut, whole] = [await play(true), await play(false)];
      expect(cut.winner).toBe(whole.winner);
      expect(whole.reason).toBe("turn-limit");
      early += Number(cut.reason === "decided");
    }
    expect(early).toBeGreaterThanOrEqual(15);
  });

  test("is a draw at once when everybody has died level", async () => {
    const result = await playMatch({
      game: forage,
      preset: "contest",
      seed: 1,
      players: [suicidal, suicidal],
    });
    expect(result).toMatchObject({ winner: null, reason: "decided", turns: 3 });
  });
});

describe("a model's turn", () => {
  const config = forage.resolveConfig(undefined, "short");

  test("shows where the rivals are", () => {
    const state = forage.create({ seed: 1, players: 2, config }).snapshot();
    const [rival] = forage.observe(state, 1, config).rivalAgents;
    const theirs = state.agents.filter(({ tribe }) => tribe === 0);
    expect(rival["[x, y, energy]"]).toEqual(
      theirs.map(({ x, y }) => [Math.round(x), Math.round(y), 50]),
    );
  });

  test("sums up the meals by tribe, and keeps the deaths", () => {
    const at = { substep: 1, agent: 0, x: 0, y: 0 };
    const death = { ...at, type: "death", player: 0 };
    const events = [
      { ...at, type: "harvest", player: 0, resource: 9, energy: 10 },
      { ...at, type: "harvest", player: 1, resource: 9, energy: 10 },
      death,
      { ...at, type: "harvest", player: 1, resource: 9, energy: 2.5 },
      { ...at, type: "depletion", player: 1, resource: 9 },
    ];
    expect(forage.summarizeEvents(events, 1, config)).toEqual({
      lines: [
        "tribe 1: 2 harvests for 12.5 energy, 1 resource eaten bare, 0 recoveries",
        "tribe 0: 1 harvest for 10 energy, 0 resources eaten bare, 0 recoveries",
      ],
      rest: [death],
    });
  });
});
