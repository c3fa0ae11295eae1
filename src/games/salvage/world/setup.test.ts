import { describe, expect, test } from "vitest";
import { playMatch } from "../../../match/play-match.ts";
import { salvage } from "../game.ts";
import {
  play,
  seeds,
  ship,
  speedOf,
  stateOf,
  STATIONS,
  sumOf,
} from "../testing/salvage.test-kit.ts";

describe("set-up", () => {
  const { turn, stations, ships, asteroids } = salvage.create({ seed: 7 }).snapshot();

  test("the stations stand empty on the diagonal", () => {
    expect(turn).toBe(0);
    expect(stations).toEqual(STATIONS.map((place, team) => ({ team, ...place, vinyl: 0 })));
  });

  test("ships start docked at home with a full tank, team 0 first", () => {
    const home = (id) => ({ ...STATIONS[id < 4 ? 0 : 1], heading: id < 4 ? 0 : Math.PI });
    expect(ships).toEqual(seeds(8).map((id) => ship(id, { ...home(id), docked: true })));
  });

  test("asteroids start at the centre, vinyl first, with ids after the ships'", () => {
    expect(asteroids).toMatchObject(
      seeds(10).map((i) => ({
        id: 8 + i,
        material: i < 5 ? "vinyl" : "uranium",
        x: 0,
        y: 0,
        mass: 40,
      })),
    );
  });

  test("their speeds and directions are uniform", () => {
    const all = seeds(400).flatMap((seed) => salvage.create({ seed }).snapshot().asteroids);
    const share = (holds) => sumOf(all, holds) / all.length;
    expect(share((body) => speedOf(body) <= 30)).toBe(1);
    for (const part of [0.25, 0.5, 0.75]) {
      const angle = (2 * part - 1) * Math.PI;
      expect(Math.abs(share((body) => speedOf(body) < 30 * part) - part)).toBeLessThan(0.03);
      expect(Math.abs(share(({ vx, vy }) => Math.atan2(vy, vx) < angle) - part)).toBeLessThan(0.03);
    }
  });

  test("it follows the config", () => {
    const config = {
      world: { size: 400 },
      ship: { count: 1, totalCapacity: 50, fuelCapacity: 10, startShields: 2 },
      asteroid: { vinylCount: 0, uraniumCount: 1, startMass: 7 },
    };
    const fitted = { fuel: 10, fuelCapacity: 10, cargoCapacity: 40, shields: 2 };
    expect(salvage.create({ seed: 1, config }).snapshot()).toMatchObject({
      ships: [
        { id: 0, team: 0, x: -100, y: -100, ...fitted },
        { id: 1, team: 1, x: 100, y: 100, ...fitted },
      ],
      asteroids: [{ id: 2, material: "uranium", mass: 7 }],
    });
  });
});

describe("fit-out", () => {
  test.each([
    [45, 45],
    [0, 0],
    [-5, 0],
    [99, 60],
  ])("a fuelCapacity of %d gives a full tank of %d, and the rest is hold", (fuelCapacity, tank) => {
    const { ships, world } = play({ turn: 0, ships: [ship(0)], orders: { 0: { fuelCapacity } } });
    expect(ships[0]).toMatchObject({ fuel: tank, fuelCapacity: tank, cargoCapacity: 60 - tank });
    expect(world.ledger()[0].flows.fitOut).toBe(tank - 30);
  });

  test("it comes before the rest of the order is clamped", () => {
    const orders = { 0: { fuelCapacity: 50, jettison: { material: "uranium", mass: 45 } } };
    expect(play({ turn: 0, ships: [ship(0)], orders }).ships[0].fuel).toBe(5);
  });

  test("after turn 0 it is rejected, and the rest of the order stands", () => {
    const orders = { 0: { fuelCapacity: 50, shield: 1 } };
    const { ships, rejected } = play({ turn: 1, ships: [ship(0)], orders });
    expect(ships[0]).toMatchObject({ fuelCapacity: 30, shields: 16 });
    expect(rejected).toEqual([
      { player: 0, path: "ships.0.fuelCapacity", reason: "can be chosen in turn 0 only." },
    ]);
  });

  test("an order that is rejected fits nothing out", () => {
    const orders = { 0: { fuelCapacity: 50, thrust: 1, turn: 1 } };
    expect(play({ turn: 0, ships: [ship(0)], orders }).ships[0]).toEqual(ship(0));
  });
});

describe("scoring", () => {
  test("only the vinyl in a station counts", () => {
    expect(play({ vinyl: [12, 3], ships: [ship(4, { cargo: 30 })] }).world.scores()).toEqual([
      12, 3,
    ]);
  });

  test("the match lasts world.maxTurns, even with no ships left", () => {
    expect(play({ turn: 298 }).world.ending()).toBeNull();
    expect(play({ turn: 299 }).world.ending()).toBe("turn-limit");
  });

  test.each([
    [[10, 10.0009], null],
    [[10, 10.0011], 1],
    [[10.0011, 10], 0],
  ])("scores of %j make the winner %s", async (vinyl, winner) => {
    const game = {
      ...salvage,
      create: () => salvage.restore(stateOf({ turn: 0, vinyl }), { seed: 1 }),
    };
    const result = await playMatch({ game, seed: 1, players: ["idle", "idle"] });
    expect(result).toMatchObject({ status: "finished", winner });
  });
});
