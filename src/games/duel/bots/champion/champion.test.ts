import fc from "fast-check";
import { expect, test } from "vitest";
import { sandboxedChampion, scoreOf } from "../../../../../test/support/champion.ts";
import { playMatch } from "../../../../match/play-match.ts";
import { duel } from "../../game.ts";
import { MOVES } from "../../orders.ts";
import { play } from "../../testing/duel.test-kit.ts";
import { solve } from "./equilibrium.ts";
import { coursesOf, LAST } from "./paths.ts";

test("a course ends where the rules take the ship, even if it runs dry", () => {
  const anyShip = fc.record({ heading: fc.nat(6), energy: fc.nat(20) });
  fc.assert(
    fc.property(anyShip, fc.nat(44), (own, index) => {
      const [ship] = play({ own }).seen[0].ships;
      const course = coursesOf(ship, MOVES, duel.resolveConfig())[index];
      const end = play({ own, orders: { move: course.move, rotate: course.rotate } }).own;
      expect(Math.hypot(course.x[LAST] - end.x, course.y[LAST] - end.y)).toBeLessThan(0.6);
      expect(Math.abs(course.energyLeft - end.energy)).toBeLessThan(0.2);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("the solver mixes where it must, and leans against a habit that it trusts", () => {
  // Rock, paper and scissors, where rock's win counts twice.
  const payoffs = [
    [0, -1, 2],
    [1, 0, -1],
    [-2, 1, 0],
  ];
  const team = { payoffs, weapons: [] };
  const against = (trust) => solve(team, team, { courses: [1, 0, 0], trust }).course;
  expect(against(0)).toEqual([0.25, 0.5, 0.25].map((chance) => expect.closeTo(chance, 1)));
  expect(against(1)[1]).toBeGreaterThan(0.99);
});

test.each([undefined, "contest", "short"])("it beats sniper with the preset %s", async (preset) => {
  const { score, faults } = await scoreOf(duel, "champion", "sniper", { pairs: 10, preset });
  expect(score).toBeGreaterThanOrEqual(0.85);
  expect(faults).toBe(0);
});

test.each(["planner", "champion"])("%s gives legal orders under odd rules", async (bot) => {
  for (const config of [
    { time: { maxTurns: 4 }, ship: { speed: 0, energy: 0 }, arena: { spawnDistance: 0 } },
    { time: { maxTurns: 4, turnSeconds: 0.3 }, torpedo: { speed: 0, launchCost: 0 } },
    { time: { maxTurns: 4 }, arena: { radius: 1 }, phaser: { wide: { cooldownSeconds: 0 } } },
  ]) {
    expect((await scoreOf(duel, bot, "random", { pairs: 1, config })).faults).toBe(0);
  }
});

test("its source plays the very same match as a sandboxed script", async () => {
  const matchOf = (bot) =>
    playMatch({ game: duel, preset: "short", seed: 1, players: [bot, "bomber"] });
  const sandboxed = await matchOf(await sandboxedChampion(duel));
  expect(sandboxed.players[0].forfeit).toBeNull();
  expect(sandboxed.hash).toBe((await matchOf("champion")).hash);
}, 120_000);
