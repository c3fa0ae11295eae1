import { InputError } from "../core/errors.ts";
import { requireOptions } from "../core/schema/options.ts";
import { Batch, requireCount } from "./batch.ts";
import type { Episode } from "./episode.ts";
import { COMMAND, type Progress, type StepControl, type Worlds } from "./progress.ts";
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
  /** `changed` started or stepped. `replaced` ended, and were followed in the same step. */
  show(changed: readonly Episode[], replaced: readonly Episode[]): Shown;
}

export function worldsOf<Item, Shown>(
  setup: TrainingSetup,
  codec: Codec<Item, Shown>,
): Worlds<ArrayLike<Item>, Progress & Shown> {
  const { game, config, warnings, worlds, players, learners, autoreset } = setup;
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
    const progress = await batch.advance(plan, (episode) =>
      codec.orders(actions, episode.world, episode),
    );
    const changed = [...plan.resetting, ...plan.stepping].map(
      (world) => batch.episodes[world] as Episode,
    );
    const replaced =
      autoreset === "same-step"
        ? progress.ended.map(({ world }) => batch.ended[world] as Episode)
        : [];
    return { ...progress, ...codec.show(changed, replaced) };
  }

  return {
    ...{ game, config, warnings, worlds, players, learners, step },
    opponents: setup.opponents.map(({ player }) => player.name),
    reset: (seeds) =>
      step([], {
        commands: new Uint8Array(worlds).fill(COMMAND.reset),
        seeds:
          typeof seeds === "number" ? Array.from({ length: worlds }, (_, i) => seeds + i) : seeds,
      }),
    async saveReplay(path, episode = {}) {
      if (!("seed" in episode)) {
        requireOptions("saveReplay", episode, { world: true, current: true });
        return batch.save(path, episode.world ?? 0, episode.current ?? false);
      }
      if (!Array.isArray(episode.actions))
        throw new InputError("With a seed, saveReplay needs the actions of each step.");
      const turns = episode.actions.map((actions: ArrayLike<Item>) => {
        requireCount("actions of a step", actions, codec.width, codec.layout);
        codec.check(actions, 0);
        return (played: Episode) => codec.orders(actions, 0, played);
      });
      return batch.saveAfresh(path, episode.seed, turns);
    },
    close: () => batch.close(),
  };
}
