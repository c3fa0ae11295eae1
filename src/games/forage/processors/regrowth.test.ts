import { expect, test } from "vitest";
import { alone, tuned } from "../forage.test-kit.ts";
import { regrowth } from "./regrowth.ts";

test.each([
  ["nothing grows before regrowTicks", 0, 10, 9, 0],
  ["one unit grows at regrowTicks", 0, 10, 10, 1],
  ["the count restarts", 0, 10, 29, 2],
  ["growth stops at maxAmount", 7, 1, 5, 8],
  ["regrowTicks 0 means never", 0, 0, 100, 0],
])("%s", (_, amount, regrowTicks, ticks, expected) => {
  const scene = { bushes: [{ amount }], config: tuned({}, { regrowTicks }) };
  expect(alone(regrowth, scene, ticks).bush.amount).toBe(expected);
});

test("each resource counts only its own ticks below its maximum", () => {
  const { resources } = alone(regrowth, { bushes: [{ amount: 8 }, { amount: 3 }] }, 6);
  const bushes = resources.map((bush) => ({ ...bush, amount: 3 }));
  expect(alone(regrowth, { bushes }, 4).resources.map(({ amount }) => amount)).toEqual([3, 4]);
});
