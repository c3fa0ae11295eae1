import { describe, expect, test } from "vitest";
import { blastRadius } from "./blasts.ts";
import { play, torpedo } from "../testing/duel.test-kit.ts";
import { duel } from "../game.ts";

const at = (range, degrees) => {
  const heading = (degrees * Math.PI) / 180;
  return { x: range * Math.cos(heading), y: range * Math.sin(heading), heading };
};
const NO_PHASERS = { phaser: { wide: { range: 0 } } };

describe("phasers", () => {
  test("a still enemy 20 ahead is hit five times for 75", () => {
    const { own, enemy, eventsOf } = play({ enemy: at(20, 0) });
    expect(eventsOf("shot").map(({ substep }) => substep)).toEqual([1, 36, 71, 106, 141]);
    expect(enemy.shields).toBe(25);
    expect(own).toMatchObject({ shields: 100, energy: 100 });
    expect(own.phaserCooldown).toBeCloseTo(2.6, 9);
  });

  test.each([
    ["wide", 30, 0, true],
    ["wide", 30.001, 0, false],
    ["wide", 30, 45, true],
    ["wide", 20, -45, true],
    ["wide", 20, 45.001, false],
    ["wide", 20, 180, false],
    ["focused", 50, 5, true],
    ["focused", 50.001, 0, false],
    ["focused", 40, -5.001, false],
  ])("%s at range %d and %d°: fires is %s", (phaser, range, degrees, fires) => {
    expect(play({ own: { phaser }, enemy: at(range, degrees) }).eventsOf("shot").length > 0).toBe(
      fires,
    );
  });

  test("switching silences it for the turn, while its cooldown falls", () => {
    const { own, enemy, world } = play({
      own: { phaserCooldown: 2 },
      enemy: at(20, 0),
      orders: { weapon: "focused" },
    });
    expect(own).toMatchObject({ phaser: "focused", phaserCooldown: 0 });
    expect(enemy.shields).toBe(100);
    expect(world.step([{}, {}]).events.map(({ type }) => type)).toEqual([
      "shot",
      "shot",
      "shot",
      "death",
    ]);
    expect(world.scores()).toEqual([100, 0]);
  });

  test("ordering the present mode does nothing", () => {
    expect(play({ enemy: at(20, 0), orders: { weapon: "wide" } }).enemy.shields).toBe(25);
  });

  test("two ships can destroy each other", () => {
    const { world } = play({
      own: { shields: 1 },
      enemy: { x: 10, y: 0, heading: Math.PI, shields: 15 },
    });
    expect(world.scores()).toEqual([0, 0]);
    expect(world.ending()).toBe("destroyed");
  });
});

describe("torpedoes", () => {
  test("a launch is paid at once, and the torpedo flies straight with id 2 × turn + owner", () => {
    const { state, seen } = play({
      enemy: { energy: 50 },
      enemyOrders: { weapon: "torpedo", rotate: "hard_left" },
    });
    expect(seen[1].ships[1].energy).toBeCloseTo(30, 9);
    expect(state.torpedoes).toEqual([
      {
        id: 11,
        owner: 1,
        x: expect.closeTo(60, 9),
        y: -280,
        heading: 0,
        energy: expect.closeTo(35.5, 9),
      },
    ]);
  });

  test.each([
    [{ own: { energy: 19.9 } }, /costs 20 energy, and you have 19.9/],
    [{ torpedoes: [0, 2, 4, 6].map((id) => torpedo({ id })) }, /at most 4/],
  ])("a launch that is not allowed is rejected, and the rest stands", (situation, reason) => {
    const { rejected, own, eventsOf } = play({
      ...situation,
      orders: { weapon: "torpedo", move: "forward" },
    });
    expect(rejected).toEqual([
      { player: 0, path: "weapon", reason: expect.stringMatching(reason) },
    ]);
    expect(eventsOf("launch")).toEqual([]);
    expect(own.x).toBeCloseTo(45, 9);
  });

  test("a launch within ε of its cost is paid down to 0", () => {
    const config = { ship: { regenPerSecond: 0 } };
    const { own, state } = play({
      own: { energy: 20 - 1e-10 },
      orders: { weapon: "torpedo" },
      config,
    });
    expect([own.energy, state.torpedoes.length]).toEqual([0, 1]);
  });

  test.each([
    ["none", 0, 0.3],
    ["soft_left", 15, 0.5],
    ["hard_right", 315, 0.7],
  ])("steering %s ends on %d° and burns %d a second", (steer, degrees, burn) => {
    const { state } = play({ torpedoes: [torpedo()], orders: { torpedoes: [{ id: 0, steer }] } });
    expect(state.torpedoes[0].heading).toBeCloseTo((degrees * Math.PI) / 180, 9);
    expect(state.torpedoes[0].energy).toBeCloseTo(40 - 15 * burn, 9);
  });

  test("a hit lands in its own sub-step, for 1.5 × the energy left", () => {
    const { enemy, state, eventsOf } = play({ enemy: { x: 44.9, y: 0 }, torpedoes: [torpedo()] });
    expect(eventsOf("hit")).toMatchObject([{ substep: 100 }]);
    expect(enemy.shields).toBeCloseTo(100 - 1.5 * 37, 9);
    expect(state.torpedoes).toEqual([]);
  });

  test("it ignores its owner, a wreck and the rim", () => {
    const { state, own } = play({
      own: { x: 285 },
      enemy: { x: 295, y: 0, shields: 0 },
      torpedoes: [torpedo({ x: 280 })],
    });
    expect(state.torpedoes[0].x).toBeCloseTo(340, 9);
    expect(own.shields).toBe(100);
  });

  test("a hit goes before a fizzle, and a fizzle before a detonation", () => {
    const spent = {
      torpedoes: [torpedo({ energy: 0.03 })],
      orders: { torpedoes: [{ id: 0, detonateAfter: 0 }] },
    };
    expect(play({ ...spent, enemy: { x: 4, y: 0 } }).eventsOf("hit")).toHaveLength(1);
    const { eventsOf, state } = play(spent);
    expect(eventsOf("fizzle")).toMatchObject([{ substep: 1 }]);
    expect(state.blasts).toEqual([]);
  });

  test.each([
    [0, 1],
    [0.3, 3],
    [0.31, 4],
    [15, 150],
  ])("detonateAfter %d goes off in sub-step %d", (detonateAfter, substep) => {
    const { state, eventsOf } = play({
      torpedoes: [torpedo()],
      orders: { torpedoes: [{ id: 0, detonateAfter }] },
    });
    expect(eventsOf("detonation")).toMatchObject([{ substep }]);
    expect(state.blasts[0].damage).toBeCloseTo(1.5 * (40 - 0.03 * substep), 9);
    expect(state.blasts[0].age).toBeCloseTo((150 - substep) / 10, 9);
  });

  test("each bad entry is rejected at the place where it was written", () => {
    const { rejected, state } = play({
      torpedoes: [torpedo(), torpedo({ id: 1, owner: 1, y: 99 }), torpedo({ id: 2 })],
      orders: {
        weapon: "torpedo",
        torpedoes: [
          { id: 0, steer: "none", detonateAfter: 1 },
          { id: 0, steer: "hard_left" },
          { id: 0, steer: "hard_right" },
          { id: 1, steer: "none" },
          { id: 10, steer: "none" },
          { id: 2, detonateAfter: 15.1 },
          { id: 2, colour: "red" },
        ],
      },
    });
    expect(rejected.map(({ path }) => path).sort()).toEqual(
      [0, 2, 3, 4, 5, 6].map((i) => `torpedoes.${i}`),
    );
    expect(state.torpedoes[0].heading).toBeCloseTo(Math.PI / 4, 9);
  });
});

describe("blasts", () => {
  const blast = (changes) => ({ owner: 0, x: 0, y: 0, age: 10, damage: 45, ...changes });

  test.each([
    [0, 0],
    [2.5, 7.5],
    [5, 15],
    [65, 15],
    [69, 3],
    [70, 0],
  ])("at age %d the radius is %d", (age, radius) => {
    expect(blastRadius(age, duel.resolveConfig().blast)).toBeCloseTo(radius, 9);
  });

  test("one that neither grows nor fades has its full size throughout", () => {
    expect(blastRadius(0, { ...duel.resolveConfig().blast, growSeconds: 0, fadeSeconds: 0 })).toBe(
      15,
    );
  });

  test("a whole turn inside deals its damage once, to its owner too", () => {
    const { own, eventsOf } = play({ blasts: [blast()] });
    expect(own.shields).toBeCloseTo(55, 9);
    expect(eventsOf("scorch")).toMatchObject([{ player: 0, damage: expect.closeTo(45, 9) }]);
  });

  test("a ship on the very edge is not inside", () => {
    expect(play({ blasts: [blast({ x: 15 })] }).own.shields).toBe(100);
  });

  test("it is gone at the end of its life", () => {
    expect(
      play({ blasts: [blast({ age: 60 })] }).seen.findIndex(({ blasts }) => blasts.length === 0),
    ).toBe(100);
  });

  test("shields worn down to within ε become exactly 0", () => {
    expect(play({ own: { shields: 45 }, blasts: [blast()] }).own.shields).toBe(0);
  });
});

describe("ramming", () => {
  test("flying through the enemy costs each ship 50, once", () => {
    const { world, eventsOf } = play({
      enemy: { x: 20, y: 1 },
      orders: { move: "forward" },
      config: NO_PHASERS,
    });
    expect(world.scores()).toEqual([50, 50]);
    expect(eventsOf("ram").map(({ substep }) => substep)).toEqual([61, 61]);
  });

  test.each([
    ["ships that already touch", { x: 1, y: 0 }],
    ["a wreck", { x: 20, y: 0, shields: 0 }],
  ])("there is none with %s", (_, enemy) => {
    expect(play({ enemy, orders: { move: "forward" }, config: NO_PHASERS }).own.shields).toBe(100);
  });
});

test("the briefing's examples are the rule book's, and follow the config", () => {
  const briefing = duel.briefing(duel.resolveConfig());
  for (const figure of ["with 54.95", "45° with 45.05", "shot 5 times", "with 25 of"])
    expect(briefing).toContain(figure);
  expect(duel.briefing(duel.resolveConfig({ ship: { regenPerSecond: 1 } }))).toContain(
    "ends the turn with 65.",
  );
});
