// What both kinds of environment take and give.
import type { Game } from "../core/game.ts";
import type { MatchResult } from "../replay/format.ts";
import type { EpisodeEnd, EpisodeStart } from "./outcome.ts";

/** What one world does in a step. */
export const COMMAND = { wait: 0, step: 1, reset: 2 } as const;

/** In place of a seed: one that follows from the world's last, or any if it has had none. */
export const NEXT_SEED = -1;

export interface StepControl {
  /** By world: 0 to wait, 1 to step and 2 to reset. All step if it is left out. */
  commands?: ArrayLike<number>;
  /** By world: the seed of an episode that starts in this step, or −1 to follow from its last. */
  seeds?: ArrayLike<number>;
}

export interface Progress {
  /** By world, then by learner. */
  rewards: Float32Array;
  /** By world: 1 if its episode ended so in this step. */
  terminated: Uint8Array;
  truncated: Uint8Array;
  started: EpisodeStart[];
  ended: EpisodeEnd[];
}

/**
 * A world's last ended episode, or with `current` the one that it plays now. Or else an episode
 * to be played afresh, from its seed and what the learners gave in each step.
 */
export type EpisodeChoice<Actions> =
  { world?: number; current?: boolean } | { seed: number; actions: readonly Actions[] };

export interface Worlds<Actions, Step> {
  readonly game: Game;
  readonly config: unknown;
  /** About settings that are allowed, but unlikely to be meant. */
  readonly warnings: readonly string[];
  readonly worlds: number;
  /** In each world, as is `learners`. */
  readonly players: number;
  readonly learners: number;
  /** The names of those in the mix. */
  readonly opponents: readonly string[];
  /** Starts an episode in every world. One seed stands for itself, the next, and so on. */
  reset(seeds?: number | ArrayLike<number>): Promise<Step>;
  /** `actions` go by world and then by learner. Those of a world that does not step are not read. */
  step(actions: Actions, control?: StepControl): Promise<Step>;
  /** An episode that the rules have not ended is saved as interrupted. */
  saveReplay(path: string, episode?: EpisodeChoice<Actions>): Promise<MatchResult>;
  /** Ends the opponents' processes. */
  close(): Promise<void>;
}
