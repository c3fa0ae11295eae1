import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../core/determinism/random.ts";
import { decay, tanh } from "./exponential.ts";
import { actorOf } from "./network.ts";

const layer = (weights, biases, activation = "none") => ({ weights, biases, activation });
const constant = (logits) => [
  layer(
    logits.map(() => [0]),
    logits,
  ),
];
const act = (network, observation, sizes, random = seededRandom(1)) =>
  actorOf(
    { head: "multi-discrete", ...network },
    observation.length,
    sizes,
  )(Float32Array.from(observation), random);

test("tanh and decay agree with Math's", () => {
  const anyNumber = fc.oneof(
    fc.double({ noNaN: true }),
    fc.integer({ min: -45_000, max: 45_000 }).map((n) => n / 1000),
  );
  fc.assert(
    fc.property(anyNumber, (x) => {
      expect(Math.abs(tanh(x) - Math.tanh(x))).toBeLessThan(1e-13);
      expect(Math.abs(decay(Math.abs(x)) - Math.exp(-Math.abs(x)))).toBeLessThan(1e-13);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("each part takes its largest output, and the first of equals", () => {
  expect(act({ layers: constant([1, 3, 2, 5, 5]) }, [0], [3, 2])).toEqual([1, 0]);
});

test("a discrete head counts through the last part first", () => {
  expect(act({ layers: constant([0, 0, 0, 0, 1, 0]), head: "discrete" }, [0], [3, 2])).toEqual([
    2, 0,
  ]);
});

test.each([
  ["none", -2, 0],
  ["tanh", -2, 1],
  ["relu", -2, 2],
  ["relu", 2, 3],
  ["tanh", 2, 2],
])("%s of %d", (activation, input, nearest) => {
  // The output that is largest is that of the nearest of these marks.
  const marks = [-2, -1, 0, 2].map((mark) => mark * 0.99);
  const last = layer(
    marks.map((mark) => [2 * mark]),
    marks.map((mark) => -mark * mark),
  );
  expect(act({ layers: [layer([[1]], [0], activation), last] }, [input], [4])).toEqual([nearest]);
});

test("an observation is normalized, and then clipped", () => {
  const layers = [layer([[1], [0]], [0, 2.5])];
  const normalization = { mean: [1], variance: [3], epsilon: 1 };
  expect(act({ layers, normalization }, [5.9], [2])).toEqual([1]);
  expect(act({ layers, normalization }, [6.1], [2])).toEqual([0]);
  expect(act({ layers, normalization: { ...normalization, clip: 2 } }, [6.1], [2])).toEqual([1]);
});

test("sampling follows the softmax", () => {
  const network = { layers: constant([100, 100 + Math.log(3), -100]), sample: true };
  const choices = [0, 0.24, 0.26, 0.9999].map((draw) => act(network, [0], [3], () => draw)[0]);
  expect(choices).toEqual([0, 0, 1, 1]);
});

test.each([
  [{ layers: [layer([[1, 1]], [0])] }, "2 inputs to layer 0, and needs 1: one per feature"],
  [{ layers: [layer([[1]], [0, 0])] }, "2 biases in layer 0, and needs 1"],
  [{ layers: [...constant([0, 0]), ...constant([0])] }, "one per output of layer 0"],
  [
    { layers: constant([0, 0, 0, 0, 0]), head: "discrete" },
    "5 outputs, and needs 6: 3 × 2 choices",
  ],
  [{ layers: constant([0]), normalization: { mean: [0, 0], variance: [1] } }, "2 means"],
])("a network of the wrong shape is refused: %#", (network, message) => {
  expect(() => act(network, [0], [3, 2])).toThrow(message);
});
