import { isList, isRecord } from "../core/data.ts";
import { InputError } from "../core/errors.ts";
import { requireOptions } from "../core/schema/options.ts";
import type { MatchResult } from "../replay/format.ts";
import { Batch, requireCount, requireSeed, type Show } from "./batch.ts";
import type { Episode } from "./episode.ts";
import {
  COMMAND,
  type EpisodeChoice,
  type Progress,
  type StepControl,
  type Worlds,
} from "./progress.ts";
import type { TrainingSetup } from "./setup.ts";

/** Translates between a batch of episodes and its learners. */
export interface Codec<Item, Shown> {
  /** How many items of a step's actions belong to one world, and why so many. */
  width: number;
  layout: string;
  /** Refuses the actions of one world, which lie at `world × width`. */
  check(actions: ArrayLike<Item>, world: number): void;
  /** By learner. */
  orders(actions: ArrayLike<Item>, world: number, episode: Episode): unknown[];
  show: Show<Shown>;
}

export function worldsOf<Item, Shown>(
  setup: TrainingSetup,
  codec: Codec<Item, Shown>,
): Worlds<ArrayLike<Item>, Progress & Shown> {
  const { game, config, warnings, worlds, players, learners } = setup;
  const batch = new Batch(setup);

  async function step(
    actions: ArrayLike<Item>,
    control: StepControl = {},
  ): Promise<Progress & Shown> {
    requireOptions("step", control, { commands: true, seeds: true });
    const plan = batch.plan(control);
    if (plan.stepping.length > 0)
      requireCount("actions", actions, worlds * codec.width, `${codec.layout} in each world`);
    for (const world of plan.stepping) codec.check(actions, world);
    const decide = (episode: Episode): unknown[] => codec.orders(actions, episode.world, episode);
    return batch.advance(plan, decide, codec.show);
  }

  async function reset(seeds?: number | ArrayLike<number>): Promise<Progress & Shown> {
    const commands = new Uint8Array(worlds).fill(COMMAND.reset);
    if (typeof seeds !== "number") return step([], { commands, seeds });
    requireSeed(seeds);
    return step([], { commands, seeds: Array.from(commands, (_, world) => seeds + world) });
  }

  async function saveReplay(
    path: string,
    episode: EpisodeChoice<ArrayLike<Item>> = {},
  ): Promise<MatchResult> {
    if (!hasSeed(episode)) {
      requireOptions("saveReplay", episode, { world: true, current: true });
      return batch.save(path, episode.world ?? 0, episode.current ?? false);
    }
    requireOptions("saveReplay with a seed", episode, { seed: true, actions: true });
    if (!isList(episode.actions))
      throw new InputError("With a seed, saveReplay needs the actions of each step.");
    const turns = episode.actions.map((actions: ArrayLike<Item>) => {
      requireCount("actions of a step", actions, codec.width, codec.layout);
      codec.check(actions, 0);
      return (played: Episode) => codec.orders(actions, 0, played);
    });
    return batch.saveAfresh(path, episode.seed, turns);
  }

  return {
    ...{ game, config, warnings, worlds, players, learners, reset, step, saveReplay },
    opponents: setup.opponents.map(({ player }) => player.name),
    close: () => batch.close(),
  };
}

function hasSeed(episode: unknown): episode is { seed: unknown } {
  return isRecord(episode) && "seed" in episode;
}
