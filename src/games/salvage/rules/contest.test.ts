// The rules that only a config switches on.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { salvage } from "../game.ts";
import { turnsToNextWave } from "../public.ts";
import { asteroid, play, seeds, ship, stateOf, STATIONS } from "../testing/salvage.test-kit.ts";

const [HOME, AWAY] = STATIONS;

describe("a station that lets no enemy in", () => {
  const config = { station: { enemyShips: "bounce" } };

  test("turns an enemy back unharmed, with its cargo", () => {
    const arriving = ship(0, { x: AWAY.x - 45, y: AWAY.y, vx: 30, cargo: 20 });

    const { ships, state, eventsOf } = play({ config, ships: [arriving] });

    expect(ships[0]).toMatchObject({ docked: false, vx: -30, cargo: 20, shields: 15 });
    expect(ships[0].x).toBeCloseTo(AWAY.x - 43 - 24);
    expect(state.stations[1].vinyl).toBe(0);
    expect(eventsOf("repulse")).toMatchObject([{ ship: 0, station: 1, substep: 1 }]);
  });

  test("still takes its own ships", () => {
    const arriving = ship(0, { x: HOME.x - 45, y: HOME.y, vx: 30, cargo: 20 });

    const { ships, state } = play({ config, ships: [arriving] });

    expect([ships[0].docked, state.stations[0].vinyl]).toEqual([true, 20]);
  });

  test("cannot be entered from any place, at any speed or thrust", () => {
    const within = (most) => fc.double({ min: -most, max: most, noNaN: true });
    const approach = fc.record({
      x: within(70),
      y: within(70),
      vx: within(30),
      vy: within(30),
      heading: within(3),
      thrust: within(60),
    });
    fc.assert(
      fc.property(approach, ({ x, y, thrust, ...motion }) => {
        const intruder = ship(0, { x: AWAY.x + x, y: AWAY.y + y, ...motion });
        const { seen } = play({ config, ships: [intruder], orders: { 0: { thrust } } });
        for (const { ships } of seen.slice(1)) {
          expect(Math.hypot(ships[0].x - AWAY.x, ships[0].y - AWAY.y)).toBeGreaterThan(42);
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe("the vault", () => {
  const config = { station: { vaultShare: 0.25 } };

  test("keeps its share of a delivery from beams", () => {
    const hauler = ship(0, { x: HOME.x, y: HOME.y - 45, vy: 30, cargo: 12 });
    const raider = ship(4, { x: HOME.x - 50, y: HOME.y });

    const { state, eventsOf } = play({
      config,
      ships: [hauler, raider],
      orders: { 4: { laser: 512 } },
    });

    expect(state.stations[0]).toMatchObject({ vinyl: 3, vault: 3 });
    expect(eventsOf("beam")[0].hit).toMatchObject({ before: 12, after: 3 });
  });

  test("is in the state only where the config has one", () => {
    expect(play({}).state.stations[0]).not.toHaveProperty("vault");
    expect(play({ config }).state.stations[0].vault).toBe(0);
  });

  test("counts in the hash, and cannot hold more than the station", () => {
    const withVault = (vault) => {
      const state = stateOf({ vinyl: [10, 0] });
      state.stations[0].vault = vault;
      return salvage.restore(state, { seed: 1, config });
    };

    expect(withVault(1).hash()).not.toBe(withVault(2).hash());
    expect(() => withVault(11)).toThrow("must be at most vinyl (10)");
  });
});

describe("waves", () => {
  test("come on time, with new ids, and never as the match ends", () => {
    const config = salvage.resolveConfig({ world: { maxTurns: 12 }, asteroid: { waveTurns: 4 } });
    const world = salvage.create({ seed: 1, config });
    const [waits, waves] = [[], []];
    while (!world.ending()) {
      waits.push(turnsToNextWave(world.turn, config));
      const wave = world.step([]).events.find(({ type }) => type === "wave");
      if (wave) waves.push([world.turn, wave.asteroids[0], wave.asteroids.length]);
    }

    expect(waves).toEqual([
      [4, 18, 10],
      [8, 28, 10],
    ]);
    expect(waits).toEqual([4, 3, 2, 1, 4, 3, 2, 1, Infinity, Infinity, Infinity, Infinity]);
  });

  test("a mirrored one gives both teams the same view, which differs from seed to seed", () => {
    const starts = seeds(20).map(
      (seed) => salvage.create({ seed, config: salvage.presets.contest }).snapshot().asteroids,
    );

    for (const asteroids of starts) {
      asteroids.forEach(({ x, y, vx, vy, mass, material }, index) => {
        expect(asteroids[index ^ 1]).toMatchObject({ material, x: -x, y: -y, vx: -vx, vy: -vy });
        expect(Math.hypot(vx, vy)).toBeLessThanOrEqual(18);
        expect(Math.abs(mass - 22.5)).toBeLessThanOrEqual(7.5);
      });
    }
    expect(new Set(starts.map(([{ x }]) => x)).size).toBe(20);
  });

  test.each([
    [{ asteroid: { massSpread: 0.95 } }, "weigh less than asteroid.minMass"],
    [{ asteroid: { waveTurns: 1 }, world: { maxTurns: 100_000 } }, "of their waves"],
  ])("%j is refused", (config, message) => {
    expect(() => salvage.resolveConfig(config)).toThrow(message);
  });
});

describe("ending early", () => {
  function endingOf({ vaults = [0, 0], asteroid: supply = {}, endsEarly = true, ...bodies }) {
    const state = stateOf({ ships: [ship(0), ship(4, { x: 99 })], ...bodies });
    vaults.forEach((vault, team) => (state.stations[team].vault = vault));
    const config = { world: { endsEarly }, station: { vaultShare: 0.5 }, asteroid: supply };
    return salvage.restore(state, { seed: 1, config }).ending();
  }
  const lead = { vinyl: [100, 10], vaults: [50, 5] };

  test.each([
    ["the vault is out of reach", { ...lead, asteroids: [asteroid(8, { mass: 39 })] }, "decided"],
    [
      "what is adrift could close the gap",
      { ...lead, asteroids: [asteroid(8, { mass: 41 })] },
      null,
    ],
    [
      "cargo could close it",
      { ...lead, ships: [ship(0, { cargo: 21 }), ship(4, { cargo: 20 })] },
      null,
    ],
    ["a wave could close it", { ...lead, asteroid: { waveTurns: 100 } }, null],
    ["beams could close it", { vinyl: [100, 60], vaults: [50, 30] }, null],
    [
      "the team behind has no ships",
      { vinyl: [1, 0], ships: [ship(0)], asteroids: [asteroid(8)] },
      "decided",
    ],
    [
      "the team ahead has no ships",
      { vinyl: [0, 1], ships: [ship(0)], asteroids: [asteroid(8)] },
      null,
    ],
    ["there is no vinyl anywhere", {}, "empty"],
    ["there are no ships", { ships: [], asteroids: [asteroid(8)] }, "empty"],
    ["the config does not ask for it", { ...lead, endsEarly: false }, null],
  ])("when %s", (_, situation, ending) => {
    expect(endingOf(situation)).toBe(ending);
  });

  test("a contest in which nobody holds any vinyl is given up, but not one with a load under way", async () => {
    const config = salvage.presets.contest;
    const laden = stateOf({ turn: 50, ships: [ship(0, { cargo: 20 }), ship(4, { x: 99 })] });

    const result = await playMatch({ game: salvage, seed: 1, config, players: ["idle", "idle"] });

    expect(result).toMatchObject({ reason: "empty", turns: 50, winner: null });
    expect(salvage.restore(laden, { seed: 1, config }).ending()).toBeNull();
  });

  test("never changes the winner", async () => {
    const reasons = [];
    for (const seed of seeds(6)) {
      const [early, full] = await Promise.all(
        [true, false].map((endsEarly) =>
          playMatch({
            game: salvage,
            seed,
            players: ["raider", "novice"],
            config: { ...salvage.presets.contest, world: { maxTurns: 100, endsEarly } },
          }),
        ),
      );
      expect(early.winner).toBe(full.winner);
      reasons.push(early.reason);
    }
    expect(reasons).toContain("decided");
  });
});
