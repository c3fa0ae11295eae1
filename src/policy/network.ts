import { clamp } from "../core/determinism/math.ts";
import type { Random } from "../core/determinism/random.ts";
import type { Action } from "../core/encoding.ts";
import { InputError } from "../core/errors.ts";
import { plural } from "../core/wording.ts";
import { decay, tanh } from "./exponential.ts";
import type { Layer, Network, Normalization } from "./format.ts";

const ACTIVATIONS: Record<Layer["activation"], (sum: number) => number> = {
  tanh,
  relu: (sum) => (sum > 0 ? sum : 0),
  none: (sum) => sum,
};

export type Actor = (observation: Float32Array, random: Random) => Action;

/** The network as a function. `sizes` has the number of choices in each part of an action. */
export function actorOf(network: Network, features: number, sizes: readonly number[]): Actor {
  requireShape(network, features, sizes);
  const { normalization, head, sample } = network;
  const layers = network.layers.map(denseLayer);
  const inputs = new Float32Array(features);
  return (observation, random) => {
    let values = normalization ? normalize(observation, normalization, inputs) : observation;
    for (const layer of layers) values = layer(values);
    const choose = (from: number, count: number): number =>
      sample ? drawn(values, from, count, random) : largest(values, from, count);
    if (head === "discrete") return unravel(choose(0, values.length), sizes);
    let end = 0;
    return sizes.map((size) => choose((end += size) - size, size));
  };
}

function requireShape(network: Network, features: number, sizes: readonly number[]): void {
  const { normalization, layers, head } = network;
  const requireCount = (
    what: string,
    { length }: { length: number },
    wanted: number,
    why: string,
  ): void => {
    if (length === wanted) return;
    throw new InputError(`The network has ${length} ${what}, and needs ${wanted}: ${why}.`);
  };
  if (normalization) {
    requireCount("means", normalization.mean, features, "one per feature");
    requireCount("variances", normalization.variance, features, "one per feature");
  }
  layers.forEach(({ weights, biases }, i) => {
    const inputs = i === 0 ? features : layers[i - 1].biases.length;
    const source = i === 0 ? "feature" : `output of layer ${i - 1}`;
    for (const row of weights)
      requireCount(`inputs to layer ${i}`, row, inputs, `one per ${source}`);
    requireCount(`biases in layer ${i}`, biases, weights.length, "one per row of weights");
  });
  const isJoint = head === "discrete";
  const outputs = sizes.reduce((total, size) => (isJoint ? total * size : total + size));
  const choices = `${sizes.join(isJoint ? " × " : " + ")} choices in ${plural(sizes.length, "part")}`;
  requireCount("outputs", layers[layers.length - 1].biases, outputs, choices);
}

function normalize(
  observation: Float32Array,
  { mean, variance, epsilon, clip = Infinity }: Normalization,
  into: Float32Array,
): Float32Array {
  for (let i = 0; i < into.length; i++)
    into[i] = clamp((observation[i] - mean[i]) / Math.sqrt(variance[i] + epsilon), -clip, clip);
  return into;
}

function denseLayer({
  weights,
  biases,
  activation,
}: Layer): (inputs: Float32Array) => Float32Array {
  const rows = weights.map((row) => new Float32Array(row));
  const offsets = new Float32Array(biases);
  const outputs = new Float32Array(biases.length);
  const activate = ACTIVATIONS[activation];
  return (inputs) => {
    for (let i = 0; i < rows.length; i++) outputs[i] = activate(offsets[i] + dot(rows[i], inputs));
    return outputs;
  };
}

/** Four products at a time, which a processor works on together and the sandbox counts as one. */
function dot(a: Float32Array, b: Float32Array): number {
  const { length } = a;
  let sum = 0;
  let i = 0;
  for (; i + 3 < length; i += 4)
    sum += a[i] * b[i] + a[i + 1] * b[i + 1] + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
  for (; i < length; i++) sum += a[i] * b[i];
  return sum;
}

/** The first of several equals, as NumPy and PyTorch take it. */
function largest(logits: Float32Array, from: number, count: number): number {
  let best = 0;
  for (let i = 1; i < count; i++) if (logits[from + i] > logits[from + best]) best = i;
  return best;
}

function drawn(logits: Float32Array, from: number, count: number, random: Random): number {
  const best = largest(logits, from, count);
  const odds = Array.from({ length: count }, (_, i) =>
    decay(logits[from + best] - logits[from + i]),
  );
  let rest = random() * odds.reduce((sum, each) => sum + each);
  const found = odds.findIndex((each) => (rest -= each) < 0);
  return found < 0 ? best : found;
}

function unravel(index: number, sizes: readonly number[]): Action {
  const action = new Array<number>(sizes.length);
  for (let part = sizes.length - 1, rest = index; part >= 0; part--) {
    action[part] = rest % sizes[part];
    rest = Math.floor(rest / sizes[part]);
  }
  return action;
}
