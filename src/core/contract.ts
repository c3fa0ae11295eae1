// What a game's author writes. `defineGame` turns it into the `Game` that the rest of Ergon uses.
import type * as z from "zod";
import type { Bot, Rehearse } from "./bot.ts";
import type { Overrides, Path } from "./data.ts";
import type { StateHasher } from "./determinism/hash.ts";
import type { Encoding } from "./encoding.ts";
import type { GameEvent } from "./event.ts";
import type { Ledger } from "./ledger.ts";
import type { Random } from "./determinism/random.ts";
import type { Problem } from "./schema/problems.ts";
import type { Shape } from "./shapes.ts";
import type { Threads } from "./threads.ts";

export type { GameEvent, Rehearse };

/** Every state and every live world counts its finished turns. The core does the counting. */
export interface Counted {
  turn: number;
}

export interface Setup<Config> {
  readonly config: Config;
  readonly players: number;
  /** For deriving random streams. It must never reach the state, which players see. */
  readonly seed: number;
  /** @internal For a simulation that may use more than one core. */
  readonly threads?: Threads;
}

/** What the rules can use while they play one turn. */
export interface Turn<Config, Cause extends string = string> extends Setup<Config> {
  /** How many sub-steps to play. A simulation may cut its last turn short. */
  readonly substeps: number;
  /** False when nobody will read this turn's events, so that the rules may skip them. */
  readonly wantsEvents: boolean;
  /** @internal False when nobody looks between sub-steps, so that the rules may play many at once. */
  readonly isWatched: boolean;
  readonly ledger: Ledger<Cause>;
  /** Derived from the seed and the turn's number, and set up on first use. */
  readonly random: Random;
  /** Drops a part of an order that fits the schema but not the state of the world. */
  reject(player: number, path: Path, reason: string): void;
  /** To be called after each sub-step, so that whoever watches sees the real motion. */
  endSubstep(substep: number): void;
}

/** Code that a user adds to a game. The game says what else it holds. */
export interface Plugin {
  /** A replay records it, to say what its check needs. */
  readonly name: string;
  /** @internal Gives `file:line` for an error that it threw. The loader adds it. */
  readonly locate?: (thrown: unknown) => string;
}

export interface EventSummary<Event> {
  lines: string[];
  /** The events that the lines do not stand for. */
  rest: readonly Event[];
}

/** What is wrong with a config that fits its schema. */
export interface Review {
  /** Why it cannot be played by so many players. */
  errors: Problem[];
  /** What is allowed, but is unlikely to be meant. */
  warnings: Problem[];
}

/** One body's store of energy. */
export interface Reserve {
  energy: number;
  capacity: number;
}

/** Named figures about a simulation, for the whole world and for each group in it. */
export interface Census {
  total: Record<string, number>;
  /** With no players, the ledger has one account for each group, in this order. */
  groups: Record<string, Record<string, number>>;
  /** How much there is of each thing that the groups live on. */
  stocks?: Record<string, number>;
  /** Sentences for the summary, such as that a limit was reached. */
  notes?: string[];
}

/** One member of a group, as a row of a table. A key that starts with `traits.` is a trait. */
export type Individual = Record<string, string | number | null>;

/** New values for a running simulation, by the dotted paths of their keys. */
export type Change = Record<string, unknown>;

/** A number of the config that a person may change while a simulation runs. */
export interface Slider {
  /** Its dotted path. */
  key: string;
  value: number;
  min: number;
  max: number;
  step: number;
}

/**
 * `State` is plain data, as players see it. `Live` is what `step` mutates: the state itself,
 * unless the game gives `snapshot` and `restore` to keep something faster.
 */
export interface GameRules<
  Config,
  State extends Counted,
  Orders,
  Event extends GameEvent,
  Cause extends string,
  Live extends Counted,
> {
  name: string;
  summary: string;
  /** Raised by any change that alters an outcome. */
  rulesVersion: number;
  /** The versions that were released before, each a whole set of rules, so that they still play. */
  earlierRules?: readonly NoInfer<GameRules<Config, State, Orders, Event, Cause, Live>>[];
  /** A minimum of 0 makes the game a simulation too. */
  seats: { min: number; max: number };
  /** Named configs, which go under whatever the user sets. */
  presets?: Record<string, Overrides<NoInfer<Config>>>;
  /** Turns overrides, `{}` at the least, into the full config, and a full config into itself. */
  config: z.ZodType<Config>;
  state: z.ZodType<State>;
  /** Must accept `{}`, the orders of a player who gives none. */
  orders: z.ZodType<Orders>;
  /** The ledger's causes. */
  causes: readonly Cause[];
  /** Scores this close are a draw. */
  drawMargin?: number;

  create(setup: Setup<Config>, random: Random): Live;
  /** Plays one turn. A game with very many events may return a function that builds them. */
  step(live: Live, orders: readonly Orders[], turn: Turn<Config, Cause>): Event[] | (() => Event[]);
  /** The balance of each ledger account: by player, or as the game likes when it has none. */
  energy(live: Live, config: Config): number[];
  scores(live: Live, config: Config): number[];
  /** Why the match is over, such as "turn-limit", or null while it goes on. */
  ending(live: Live, config: Config): string | null;
  /** The rules in prose, with numbers from the config and examples played by `rehearse`. */
  briefing(config: Config, rehearse: NoInfer<Rehearse<State, Orders, Event>>): string;

  /** The causes that can occur under this config, for the ledger to list; all if left out. */
  causesIn?(config: Config): readonly NoInfer<Cause>[];
  /** Judges a full config as it is loaded, when each problem can still be given its line. */
  review?(config: Config, players: number): Review;
  /** These rules with more parts. Each plug-in is what a module in the config's `plugins` exports. */
  withPlugins?(
    plugins: readonly Plugin[],
  ): NoInfer<GameRules<Config, State, Orders, Event, Cause, Live>>;
  /** Sub-steps in a turn; 1 if left out. */
  substeps?(config: Config): number;
  /** How many turns a match lasts, where the config alone says so. */
  turns?(config: Config): number;
  snapshot?(live: Live, config: Config): State;
  /** `state` is a checked copy, which the game may keep. */
  restore?(state: State, setup: Setup<Config>): Live;
  /** How many players a state has; `seats.min` if left out. */
  playersIn?(state: State): number;
  /** Hashes the whole world without the cost of a snapshot. */
  hash?(live: Live, hasher: StateHasher): void;
  /** What the viewer's scene draws; the rounded snapshot if left out. */
  scene?(live: Live, config: Config): unknown;
  /** About how many bytes a frame takes, so that one too large is refused before it is built. */
  frameBytes?(live: Live): number;
  /** A plain picture, for a game that has no scene in the viewer. */
  draw?(live: Live, config: Config): Shape[];
  /** Each player's shields or health, for the viewer's chart. */
  shields?(live: Live): number[];
  /** What `ergon sim` reports and `ergon sweep` compares. */
  census?(live: Live, config: Config): Census;
  /** The living members of the census's groups, each with its group's name as `species`. */
  individuals?(live: Live, config: Config): Iterable<Individual>;
  /** The config under which a change acts from the next sub-step. The world is restored under it. */
  withChange?(live: Live, config: Config, change: Change): unknown;
  /** The changes that a page offers. */
  sliders?(live: Live, config: Config): Slider[];
  /** Every store of energy, which the conformance suite holds between 0 and its capacity. */
  reserves?(state: State, config: Config): Reserve[];
  /** What one player may know of the state; all of it if left out. `state` is a copy to change. */
  view?(state: State, player: number, config: Config): NoInfer<State>;
  /** What one player learns of an event, or null for nothing; all of it if left out. */
  viewEvent?(event: NoInfer<Event>, player: number, config: Config): NoInfer<Event> | null;
  /** A player's view, put for a model and bounded in size; the rounded view if left out. */
  observe?(state: State, player: number, config: Config): unknown;
  /** One line of prose, without the turn and sub-step; the event's fields if left out. */
  describeEvent?(event: Event): string;
  /** Sums up a turn's routine events for a model, so that they do not crowd out the rest. */
  summarizeEvents?(events: readonly Event[], player: number, config: Config): EventSummary<Event>;
  /**
   * The wording that a released version of the models' prompt had, where today's differs. Kept
   * answers are found by their exact prompt, so a match that was begun under it needs it to go on.
   */
  earlierPrompts?: Record<
    number,
    Partial<
      Pick<
        NoInfer<GameRules<Config, State, Orders, Event, Cause, Live>>,
        "briefing" | "observe" | "describeEvent"
      >
    >
  >;
  /** How a policy sees the game, acts in it and is rewarded. Released versions stay in the list. */
  encodings?: readonly Encoding<NoInfer<Config>, NoInfer<State>, NoInfer<Orders>>[];
  /** Each makes a fresh bot for one match. `idle` is always there. */
  bots?: Record<
    string,
    () => Bot<NoInfer<Config>, NoInfer<State>, NoInfer<Orders>, NoInfer<Event>>
  >;
}
