import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { duel } from "../games/duel/game.ts";
import { ERGON_VERSION } from "./version.ts";

test("the version is the package's", () => {
  expect(ERGON_VERSION).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

test("a world shares nothing with the states that go in or come out", () => {
  const state = duel.create({ seed: 1 }).snapshot();
  const world = duel.restore(state, { seed: 1 });
  const hash = world.hash();
  state.ships[0].x = 0;
  world.snapshot().ships[0].x = 0;
  expect(world.hash()).toBe(hash);
});

test("a config is checked whole, with every problem named", () => {
  expect(() => duel.create({ seed: 1, config: { ship: { sped: 1, shields: -1 } } })).toThrow(
    /ship.shields must be more than 0, not -1.\n.*ship.sped is not a known key. Did you mean "speed"/,
  );
});

test("a broken state, a wrong number of players and too many orders are input errors", () => {
  expect(() => duel.restore({ turn: 0, ships: [] }, { seed: 1 })).toThrow(
    /duel state: ships must have/,
  );
  expect(() => duel.create({ seed: 1, players: 3 })).toThrow("duel takes 2 players, not 3.");
  expect(() => duel.create({ seed: 1 }).step([{}, {}, {}])).toThrow(/one per player/);
});

test("so are options that are missing, misspelt or of the wrong type", () => {
  expect(() => duel.create()).toThrow("create takes an object of options, not undefined.");
  expect(() => duel.create({ seed: 1, confg: {} })).toThrow('Did you mean "config"?');
  expect(() => duel.create({ seed: "7" })).toThrow('not "7"');
});

test("a game can be written as JSON, as options that hold one are", () => {
  expect(JSON.parse(JSON.stringify({ game: duel }))).toMatchObject({ game: { name: "duel" } });
});
