// The environment for a policy: observations and actions are numbers, by the game's encoding.
import type { ActionPart, Feature } from "../core/encoding.ts";
import { InputError } from "../core/errors.ts";
import { parseOrThrow } from "../core/schema/problems.ts";
import { plural, quote } from "../core/wording.ts";
import type { Encoder } from "../policy/encoder.ts";
import type { Network } from "../policy/format.ts";
import type { Episode } from "./episode.ts";
import { optionsSchema, type EnvironmentOptions } from "./options.ts";
import { writePolicyFolder } from "./policy-folder.ts";
import type { Progress, Worlds } from "./progress.ts";
import { setUp, type TrainingSetup } from "./setup.ts";
import { worldsOf, type Codec } from "./worlds.ts";

export interface Observations {
  /** By world, learner and feature. */
  observations: Float32Array;
  /** Under `same-step` autoreset: the last of each episode in `ended`, by learner and feature. */
  finalObservations: Float32Array;
}

/** An action is one index for each part, and all of a step's lie in one flat list. */
export interface Environment extends Worlds<ArrayLike<number>, Progress & Observations> {
  readonly encoding: {
    version: number;
    features: readonly Feature[];
    actions: readonly ActionPart[];
  };
  /** Writes a bot's folder that plays a network which was trained here. */
  exportPolicy(folder: string, network: Network): void;
}

export async function openEnvironment(options: EnvironmentOptions): Promise<Environment> {
  const setup = await setUp(parseOrThrow(optionsSchema, options, "The environment"), "numbers");
  const encoder = setup.encoder as Encoder;
  const { version, features, actions } = encoder;
  return {
    ...worldsOf(setup, numberCodec(setup, encoder)),
    encoding: { version, features, actions },
    exportPolicy: (folder, network) => writePolicyFolder(folder, network, setup.game, encoder),
  };
}

function numberCodec(
  { worlds, learners }: TrainingSetup,
  encoder: Encoder,
): Codec<number, Observations> {
  const { features, actions: parts } = encoder;
  const width = learners * parts.length;
  const observed = learners * features.length;
  const observations = new Float32Array(worlds * observed);

  function observe(episode: Episode, into: Float32Array, place: number): void {
    episode.lineUp.seats.forEach((seat, learner) => {
      encoder.observe(episode.view(seat), seat, into, place * observed + learner * features.length);
    });
  }

  return {
    width,
    layout: `${plural(parts.length, "part")} for ${plural(learners, "learner")}`,
    check(actions, world) {
      for (let i = 0; i < width; i++)
        requireChoice(actions[world * width + i], parts[i % parts.length], world);
    },
    orders: (actions, world, episode) =>
      episode.lineUp.seats.map((seat, learner) => {
        const start = world * width + learner * parts.length;
        const action = parts.map((_, part) => actions[start + part]);
        return encoder.orders(action, episode.view(seat), seat);
      }),
    show(changed, replaced) {
      const finalObservations = new Float32Array(replaced.length * observed);
      for (const episode of changed) observe(episode, observations, episode.world);
      replaced.forEach((episode, place) => observe(episode, finalObservations, place));
      return { observations: observations.slice(), finalObservations };
    },
  };
}

function requireChoice(choice: number, { name, choices }: ActionPart, world: number): void {
  if (Number.isInteger(choice) && choice >= 0 && choice < choices.length) return;
  throw new InputError(
    `In world ${world}, the action's ${name} must be a whole number from 0 to ${choices.length - 1}, not ${quote(choice)}.`,
  );
}
