import fc from "fast-check";
import { expect, test } from "vitest";
import { duel } from "./game.ts";

const [encoding] = duel.encodings;
const config = duel.resolveConfig();
const side = (player) => ({ config, players: 2, player });
const ship = { shields: 100, energy: 100, phaser: "wide", phaserCooldown: 0 };

/** The enemy is 50 to the left of a ship that faces +x, and looks straight at it. */
const STATE = {
  turn: 10,
  ships: [
    { ...ship, x: 150, y: 0, heading: 0, energy: 19 },
    { ...ship, x: 150, y: 50, heading: 1.5 * Math.PI, shields: 40, phaser: "focused" },
  ],
  torpedoes: [
    { id: 1, owner: 1, x: 0, y: 0, heading: 1, energy: 10 },
    { id: 3, owner: 1, x: 200, y: 0, heading: Math.PI, energy: 20 },
    { id: 4, owner: 0, x: 100, y: 0, heading: 0.5, energy: 40 },
  ],
  blasts: [{ owner: 0, x: 150, y: -50, age: 2.5, damage: 9 }],
};

test("each feature reads what its name says", () => {
  const values = encoding.observe(STATE, side(0));
  const read = Object.fromEntries(
    encoding.features(side(0)).map(({ name }, i) => [name, values[i]]),
  );
  for (const [name, value] of Object.entries({
    turnsLeft: 0.75,
    "own.energy": 0.19,
    "own.canLaunch": 0,
    "enemy.shields": 0.4,
    "enemy.focused": 1,
    "enemy.nearness": 0.5,
    "enemy.sin": 1,
    "enemy.aim.cos": 1,
    "centre.range": 0.5,
    "centre.cos": -1,
    "centre.eye": 1,
    "incoming.0.cos": 1,
    "incoming.0.energy": 0.5,
    "incoming.1.nearness": 0.25,
    "outgoing.0.aim.sin": Math.sin(Math.PI / 4 - 0.5),
    "outgoing.1.nearness": 0,
    "blast.sin": -1,
    "blast.size": 0.5,
  }))
    expect(read[name], name).toBeCloseTo(value, 9);
});

test("turning the arena and changing seats changes no observation", () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 7, noNaN: true }), (angle) => {
      const turned = ({ x, y, heading, owner, ...rest }) => ({
        ...rest,
        x: x * Math.cos(angle) - y * Math.sin(angle),
        y: x * Math.sin(angle) + y * Math.cos(angle),
        heading: heading + angle,
        owner: 1 - owner,
      });
      const [ships, torpedoes, blasts] = [
        STATE.ships.toReversed(),
        STATE.torpedoes,
        STATE.blasts,
      ].map((bodies) => bodies.map(turned));
      const seen = encoding.observe({ turn: 10, ships, torpedoes, blasts }, side(1));
      expect(seen).toEqual(
        encoding.observe(STATE, side(0)).map((value) => expect.closeTo(value, 9)),
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a launch that would be refused is a hold, and torpedoes turn toward the enemy", () => {
  expect(encoding.orders([1, 4, 1], STATE, side(0))).toEqual({
    move: "forward",
    rotate: "hard_right",
    weapon: "hold",
    torpedoes: [{ id: 4, steer: "soft_left" }],
  });
  expect(encoding.orders([0, 0, 1], STATE, side(1))).toMatchObject({
    weapon: "torpedo",
    torpedoes: [{ steer: "hard_right" }, { steer: "none" }],
  });
});
