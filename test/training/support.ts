import { join } from "node:path";
import { onTestFinished } from "vitest";
import { seededRandom } from "../../src/core/determinism/random.ts";
import { openEnvironment, type EnvironmentOptions, type Network } from "../../src/index.ts";
import { ROOT } from "../support/cli.ts";

export const SONAR = join(ROOT, "examples/sonar.ts");

export async function open(options: EnvironmentOptions) {
  const environment = await openEnvironment(options);
  onTestFinished(() => environment.close());
  return environment;
}

/** Gives one world's actions, step after step. */
function randomActions({ encoding, learners }, seed = 1): () => number[] {
  const random = seededRandom(seed);
  const parts = Array.from({ length: learners }, () => encoding.actions).flat();
  return () => parts.map(({ choices }) => Math.floor(random() * choices.length));
}

/** Plays an episode in an environment of one world. */
export async function playEpisode(
  environment,
  seed: number,
  act: (step) => number[] = randomActions(environment, seed),
) {
  const steps = [await environment.reset(seed)];
  const actions: number[][] = [];
  while (steps.at(-1).ended.length === 0) {
    actions.push(act(steps.at(-1)));
    steps.push(await environment.step(actions.at(-1)));
  }
  return { steps, actions, end: steps.at(-1).ended[0] };
}

export function randomNetwork(widths: number[], activation = "tanh", seed = 1): Network {
  const random = seededRandom(seed);
  const vector = (length: number) => Array.from({ length }, () => Math.fround(random() - 0.5));
  const layers = widths.slice(1).map((width, i) => ({
    weights: Array.from({ length: width }, () => vector(widths[i])),
    biases: vector(width),
    activation: i === widths.length - 2 ? "none" : activation,
  }));
  return { layers, head: "multi-discrete" };
}
