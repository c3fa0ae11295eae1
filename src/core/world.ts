import type {
  Census,
  Change,
  Counted,
  GameEvent,
  GameRules,
  Individual,
  Setup,
  Slider,
  Turn,
} from "./contract.ts";
import { copyOf, deepFreeze, rounded, type Path } from "./data.ts";
import { InputError } from "./errors.ts";
import { StateHasher } from "./determinism/hash.ts";
import { Ledger, type Statement } from "./ledger.ts";
import { siftOrders, toRejection, writtenPath, type Origins, type Rejection } from "./orders.ts";
import { seededRandom, type Random } from "./determinism/random.ts";
import { parseOrThrow } from "./schema/problems.ts";
import type { Shape } from "./shapes.ts";
import { plural } from "./wording.ts";

export interface StepOptions {
  /** Called after each sub-step, from 1. It may look at the world, and must not step it. */
  watch?: (substep: number) => void;
  /** Cuts the turn short, as the last turn of a simulation may be. */
  substeps?: number;
  /** False lets the rules skip their events. */
  events?: boolean;
}

export interface StepResult<Event = GameEvent> {
  readonly events: readonly Event[];
  readonly rejected: readonly Rejection[];
}

/** A moment of a match, rounded, which can be drawn without the rules. */
export interface Frame<Scene = unknown> {
  scores: number[];
  ledger: Statement[];
  shields?: number[];
  scene: Scene;
  shapes?: Shape[];
}

/** A game in progress. */
export interface World<State = Counted, Event = GameEvent> {
  /** How many turns have been played. */
  readonly turn: number;
  readonly players: number;
  /** The config in force, which only `change` replaces. */
  readonly config: unknown;
  /** Plays one turn from raw orders, one per player. Ending a match is the match loop's job. */
  step(orders: readonly unknown[], options?: StepOptions): StepResult<Event>;
  snapshot(): State;
  hash(): string;
  /** The books since this world was created or restored, up to the last whole turn. */
  ledger(): Statement[];
  scores(): number[];
  /** Why the match is over, or null while it goes on. */
  ending(): string | null;
  frame(): Frame;
  /** @internal About how large `frame()` would be; 0 if the rules cannot tell. */
  frameBytes(): number;
  census(): Census;
  /** Nothing, for a game that lists none. */
  individuals(): Iterable<Individual> | undefined;
  sliders(): Slider[];
  /** The config that a change would bring. It throws an `InputError` for one that cannot be made. */
  configWith(change: Change): unknown;
  /** Changes a simulation between two turns. Its books go on. */
  change(change: Change): void;
}

const NO_OPTIONS: StepOptions = {};

class TurnInPlay<Config> implements Turn<Config> {
  readonly config: Config;
  readonly players: number;
  readonly seed: number;
  readonly wantsEvents: boolean;
  readonly rejected: Rejection[] = [];
  readonly origins: (Origins | undefined)[] = [];
  private readonly watch: StepOptions["watch"];
  private stream: Random | undefined;

  constructor(
    setup: Setup<Config>,
    private readonly number: number,
    readonly ledger: Ledger,
    readonly substeps: number,
    options: StepOptions,
  ) {
    this.config = setup.config;
    this.players = setup.players;
    this.seed = setup.seed;
    this.wantsEvents = options.events !== false;
    this.watch = options.watch;
  }

  get isWatched(): boolean {
    return this.watch !== undefined;
  }

  get random(): Random {
    return (this.stream ??= seededRandom(this.seed, `turn ${this.number}`));
  }

  reject(player: number, path: Path, reason: string): void {
    this.rejected.push(
      toRejection(player, { path: writtenPath(path, this.origins[player]), reason }),
    );
  }

  endSubstep(substep: number): void {
    this.watch?.(substep);
  }
}

export class RuledWorld<
  Config,
  State extends Counted,
  Orders,
  Event extends GameEvent,
  Live extends Counted,
> implements World<State, Event> {
  private books: Ledger;
  private readonly substeps: number;

  constructor(
    private readonly rules: GameRules<Config, State, Orders, Event, string, Live>,
    private setup: Setup<Config>,
    private live: Live,
  ) {
    this.books = new Ledger(
      rules.causesIn?.(setup.config) ?? rules.causes,
      rules.energy(live, setup.config),
    );
    this.substeps = rules.substeps?.(setup.config) ?? 1;
  }

  get turn(): number {
    return this.live.turn;
  }

  get players(): number {
    return this.setup.players;
  }

  get config(): Config {
    return this.setup.config;
  }

  step(raw: readonly unknown[], options = NO_OPTIONS): StepResult<Event> {
    const substeps = Math.min(options.substeps ?? this.substeps, this.substeps);
    const turn = new TurnInPlay(this.setup, this.live.turn, this.books, substeps, options);
    const events = this.rules.step(this.live, this.sift(raw, turn), turn);
    this.live.turn += 1;
    const { rejected } = turn;
    return typeof events === "function" ? withLazyEvents(events, rejected) : { events, rejected };
  }

  snapshot(): State {
    return (
      this.rules.snapshot?.(this.live, this.setup.config) ?? (copyOf<Counted>(this.live) as State)
    );
  }

  hash(): string {
    const hasher = new StateHasher();
    if (this.rules.hash) this.rules.hash(this.live, hasher);
    else hasher.add(this.snapshot());
    return hasher.hex();
  }

  ledger(): Statement[] {
    return this.books.statements(this.rules.energy(this.live, this.setup.config));
  }

  scores(): number[] {
    return this.rules.scores(this.live, this.setup.config);
  }

  ending(): string | null {
    return this.rules.ending(this.live, this.setup.config);
  }

  frame(): Frame {
    const { rules, live, setup } = this;
    return {
      scores: rounded(this.scores()),
      ledger: rounded(this.ledger()),
      ...(rules.shields && { shields: rounded(rules.shields(live)) }),
      scene: rules.scene?.(live, setup.config) ?? rounded(this.snapshot()),
      ...(rules.draw && { shapes: rounded(rules.draw(live, setup.config)) }),
    };
  }

  frameBytes(): number {
    return this.rules.frameBytes?.(this.live) ?? 0;
  }

  census(): Census {
    return this.rules.census?.(this.live, this.setup.config) ?? { total: {}, groups: {} };
  }

  individuals(): Iterable<Individual> | undefined {
    return this.rules.individuals?.(this.live, this.config);
  }

  sliders(): Slider[] {
    return this.rules.sliders?.(this.live, this.config) ?? [];
  }

  configWith(change: Change): Config {
    const { rules, live, config } = this;
    if (this.players > 0) throw new InputError("Only a simulation can be changed while it runs.");
    if (!rules.withChange) {
      throw new InputError(
        `Version ${rules.rulesVersion} of ${rules.name} takes no changes while it runs.`,
      );
    }
    const written = rules.withChange(live, config, change);
    return deepFreeze(parseOrThrow(rules.config, written, "The change"));
  }

  change(change: Change): void {
    const { rules } = this;
    const setup = { ...this.setup, config: this.configWith(change) };
    const state = this.snapshot();
    this.live = rules.restore?.(state, setup) ?? (state as Counted as Live);
    this.setup = setup;
    this.books = this.books.with(rules.causesIn?.(setup.config) ?? []);
  }

  private sift(raw: readonly unknown[], turn: TurnInPlay<Config>): Orders[] {
    const { players } = this.setup;
    if (!Array.isArray(raw) || raw.length > players) {
      throw new InputError(`A turn takes a list of ${plural(players, "order")}, one per player.`);
    }
    const sifted: Orders[] = [];
    for (let player = 0; player < players; player++) {
      const { orders, dropped, origins } = siftOrders(this.rules.orders, raw[player]);
      for (const problem of dropped) turn.rejected.push(toRejection(player, problem));
      turn.origins.push(origins);
      sifted.push(orders);
    }
    return sifted;
  }
}

function withLazyEvents<Event>(build: () => Event[], rejected: Rejection[]): StepResult<Event> {
  let events: Event[] | undefined;
  return {
    get events() {
      return (events ??= build());
    },
    rejected,
  };
}
