import { expect, test } from "vitest";
import { expectClose } from "../../../../test/support/close.ts";
import { salvage } from "../game.ts";
import { RECORDED_TURNS } from "./reference.test-kit.ts";

/** New asteroids match without regard to id or order. */
function comparable({ turn, stations, ships, asteroids }, before) {
  const old = new Set(before.asteroids.map(({ id }) => id));
  const key = ({ x, y, vx, vy, mass }) => x + 1.1 * y + 1.3 * vx + 1.7 * vy + 1.9 * mass;
  const born = asteroids.filter(({ id }) => !old.has(id)).map(({ id, ...asteroid }) => asteroid);
  return {
    turn,
    stations,
    ships,
    asteroids: asteroids.filter(({ id }) => old.has(id)),
    born: born.sort((a, b) => key(a) - key(b)),
  };
}

test("all 459 turns recorded from MechMania IV are there", () => {
  expect(RECORDED_TURNS).toHaveLength(459);
});

test.each(RECORDED_TURNS)("$name matches MechMania IV to 1e-6", (recorded) => {
  const { config, before, orders, after } = recorded;
  const world = salvage.restore(before, { seed: 1, config });
  expect(world.step(orders).rejected).toEqual([]);
  expectClose(comparable(world.snapshot(), before), comparable(after, before));
});
