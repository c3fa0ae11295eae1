// How a game looks to a policy that learns: numbers in, choices out, and a reward.

/** What the size of an observation or an action may depend on. */
export interface Seating<Config = unknown> {
  readonly config: Config;
  readonly players: number;
}

/** The side from which a turn is seen. */
export interface Perspective<Config = unknown> extends Seating<Config> {
  readonly player: number;
}

/** One number of an observation. */
export interface Feature {
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

/** One decision of an action, such as where to move. */
export interface ActionPart {
  readonly name: string;
  readonly choices: readonly string[];
}

/** For each part, the index of the choice taken. */
export type Action = readonly number[];

/** One turn, with nothing hidden. */
export interface Transition<State = unknown> {
  readonly before: State;
  readonly after: State;
  /**
   * 0 until the match is over. Then the share of its rivals that the player has beaten, less the
   * share that it has lost to: 1 for a win and −1 for last place.
   */
  readonly outcome: number;
}

/** Its functions keep no memory and change no argument. `view` is what the player may know. */
export interface Encoding<Config = unknown, State = unknown, Orders = unknown> {
  /** Raised by any change to the observation or the actions, since trained policies rely on both. */
  readonly version: number;
  features(seating: Seating<Config>): readonly Feature[];
  actions(seating: Seating<Config>): readonly ActionPart[];
  /** One number for each feature, within its bounds. */
  observe(view: State, perspective: Perspective<Config>): ArrayLike<number>;
  orders(action: Action, view: State, perspective: Perspective<Config>): Orders;
  reward(transition: Transition<State>, perspective: Perspective<Config>): number;
}
