import fc from "fast-check";
import { expect, test } from "vitest";
import { duel } from "../game.ts";
import { MOVES, ROTATIONS, WEAPONS } from "../orders.ts";
import { PHASERS } from "../state.ts";

// Round numbers land exactly on the rules' thresholds, where a bound that is too long would show.
const upTo = (max, min = 0) =>
  fc.oneof(
    fc.integer({ min, max }),
    fc.integer({ min: 1000 * min, max: 1000 * max }).map((thousandths) => thousandths / 1000),
  );
const some = (keys) => fc.record(keys, { requiredKeys: [] });
const place = { x: upTo(45, -45), y: fc.oneof(fc.constant(0), upTo(45, -45)) };
const heading = fc.oneof(fc.constantFrom(0, Math.PI), upTo(6));
const owner = fc.nat(1);

const ship = fc.record({
  ...place,
  heading,
  shields: fc.oneof(upTo(5), upTo(300)),
  energy: fc.oneof(upTo(5), upTo(120)),
  phaser: fc.constantFrom(...PHASERS),
  phaserCooldown: upTo(20),
});
const state = fc.record({
  turn: fc.integer({ min: 5, max: 35 }),
  ships: fc.tuple(ship, ship),
  torpedoes: fc
    .array(fc.record({ ...place, owner, heading, energy: upTo(10) }), { maxLength: 4 })
    .map((torpedoes) => torpedoes.map((torpedo, id) => ({ ...torpedo, id }))),
  blasts: fc.array(fc.record({ ...place, owner, age: upTo(70), damage: upTo(60) }), {
    maxLength: 3,
  }),
});
const orders = some({
  move: fc.constantFrom(...MOVES),
  rotate: fc.constantFrom(...ROTATIONS),
  weapon: fc.constantFrom(...WEAPONS),
  torpedoes: fc.array(
    fc.oneof(
      fc.record({ id: fc.nat(3), steer: fc.constantFrom(...ROTATIONS) }),
      fc.record({ id: fc.nat(3), detonateAfter: upTo(15) }),
    ),
    { maxLength: 3 },
  ),
});
const config = some({
  arena: some({ radius: upTo(70, 20) }),
  ship: some({ speed: upTo(6), regenPerSecond: upTo(1), ramDistance: upTo(20), energy: upTo(9) }),
  phaser: some({ wide: some({ range: upTo(30), cooldownSeconds: upTo(9), damage: upTo(3) }) }),
  torpedo: some({ speed: upTo(8), burnPerSecond: some({ straight: upTo(1) }) }),
  blast: some({
    radius: upTo(60),
    growSeconds: upTo(9),
    holdSeconds: upTo(9),
    fadeSeconds: upTo(9),
  }),
  storm: some({ damagePerSecond: upTo(1), finalRadius: upTo(40) }),
});

test("a turn that coasts through its calm equals, to the bit, one that is watched throughout", () => {
  const turns = fc.array(fc.tuple(orders, orders), { minLength: 1, maxLength: 3 });
  const property = fc.property(state, config, turns, (state, config, turns) => {
    const [watched, coasted] = [{ watch() {} }, {}].map((options) => {
      const world = duel.restore(state, { seed: 1, config });
      return JSON.stringify(
        turns.map((both) => [world.step(both, options), world.snapshot(), world.ledger()]),
      );
    });
    expect(coasted).toBe(watched);
  });
  fc.assert(property, { numRuns: 1500 });
});
