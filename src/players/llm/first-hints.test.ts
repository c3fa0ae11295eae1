import { expect, test } from "vitest";
import { duel } from "../../games/duel/game.ts";
import { withFirstHint } from "./first-hints.ts";

// Each reason is as the first release gave it.
test.each([
  [
    { thrust: 1 },
    'is not a known key. Did you mean "move"? Choose from move, rotate, weapon, torpedoes.',
  ],
  [
    { move: 'dodge "left"' },
    'cannot be "dodge \\"left\\"". Did you mean "left"? Choose from stop, forward, forward_left, left, backward_left, backward, backward_right, right, forward_right.',
  ],
  [
    { move: "forwrd" },
    'cannot be "forwrd". Did you mean "forward"? Choose from stop, forward, forward_left, left, backward_left, backward, backward_right, right, forward_right.',
  ],
  [
    { move: 5 },
    "cannot be 5. Choose from stop, forward, forward_left, left, backward_left, backward, backward_right, right, forward_right.",
  ],
])("%j is told in the first prompt's words", (orders, reason) => {
  const { rejected } = duel.withRules(1).create({ seed: 1 }).step([orders, {}]);
  expect(rejected.map(withFirstHint)).toMatchObject([{ reason }]);
});
