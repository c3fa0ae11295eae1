import type * as z from "zod";
import type { Bot } from "./bot.ts";
import { configResolver } from "./config.ts";
import type {
  Counted,
  EventSummary,
  GameEvent,
  GameRules,
  Plugin,
  Rehearse,
  Reserve,
  Review,
  Setup,
} from "./contract.ts";
import { copyOf, oncePer, rounded, type Overrides } from "./data.ts";
import type { Encoding } from "./encoding.ts";
import { InputError } from "./errors.ts";
import { requireOptions, type KeysOf } from "./schema/options.ts";
import { describeOrders } from "./schema/order-guide.ts";
import { parseOrThrow } from "./schema/problems.ts";
import { requireSeed, seededRandom } from "./determinism/random.ts";
import type { Threads } from "./threads.ts";
import { plural, suggest } from "./wording.ts";
import { RuledWorld, type World } from "./world.ts";

export type { Overrides };

export interface WorldOptions<Config = unknown> {
  seed: number;
  config?: Overrides<Config>;
  /** A named config, which goes under `config`. */
  preset?: string;
  /** For a game with a choice of player counts. */
  players?: number;
  /** @internal For a simulation that may use more than one core. */
  threads?: Threads;
}

const WORLD_OPTIONS: KeysOf<WorldOptions> = {
  seed: true,
  config: true,
  preset: true,
  players: true,
  threads: true,
};

export interface Game<Config = unknown, State = Counted, Orders = unknown, Event = GameEvent> {
  readonly name: string;
  readonly summary: string;
  readonly rulesVersion: number;
  /** Every version that can be played, from the oldest. */
  readonly rulesVersions: readonly number[];
  readonly presets: Readonly<Record<string, unknown>>;
  readonly takesPlugins: boolean;
  readonly plugins: readonly Plugin[];
  /** @internal The game as it was defined: its newest rules, with no plug-in. */
  readonly original: Game;
  /** @internal Leaves out `original`, which leads in a circle. */
  toJSON(): object;
  readonly seats: { readonly min: number; readonly max: number };
  readonly causes: readonly string[];
  readonly drawMargin: number;
  readonly schemas: {
    readonly config: z.ZodType<Config>;
    readonly state: z.ZodType<State>;
    readonly orders: z.ZodType<Orders>;
  };
  readonly botNames: readonly string[];
  /** Whether the rules have a `view` or a `viewEvent`. */
  readonly hidesInformation: boolean;
  /** Every version of the game's encoding, from the oldest; none if it cannot be trained on. */
  readonly encodings: readonly Encoding<Config, State, Orders>[];

  /** The same game under another version of its rules. */
  withRules(version: number): Game<Config, State, Orders, Event>;
  /** The same rules with these plug-ins, and no others. */
  withPlugins(plugins: readonly Plugin[]): Game<Config, State, Orders, Event>;
  create(options: WorldOptions<Config>): World<State, Event>;
  restore(state: State, options: WorldOptions<Config>): World<State, Event>;
  /** The full, frozen config. Handing it back to the game skips a second check. */
  resolveConfig(overrides?: unknown, preset?: string): Config;
  /** What is wrong with a full config for so many players, and what is doubtful in it. */
  review(config: Config, players: number): Review;
  substeps(config: Config): number;
  /** How many turns a match lasts, if that is known beforehand. */
  turns(config: Config): number | undefined;
  /** The rules and orders in prose, as `ergon rules` prints them and as a model reads them. */
  briefing(config: Config): string;
  /** What one player may know of a state. */
  view(state: State, player: number, config: Config): State;
  /** What one player learns of some events. */
  viewEvents(events: readonly Event[], player: number, config: Config): readonly Event[];
  /** What a model is shown of a player's view. */
  observe(state: State, player: number, config: Config): unknown;
  describeEvent(event: Event): string;
  summarizeEvents(events: readonly Event[], player: number, config: Config): EventSummary<Event>;
  /** @internal How a version of the models' prompt words this game. */
  wordingFor(
    promptVersion: number,
  ): Pick<Game<Config, State, Orders, Event>, "briefing" | "observe" | "describeEvent">;
  reserves(state: State, config: Config): Reserve[];
  /** A fresh built-in bot, for one match. */
  makeBot(name: string): Bot;
}

/** Trusts its rules. A game of your own goes through `defineGame`, which checks them. */
export function buildGame<
  Config,
  State extends Counted,
  Orders,
  const Cause extends string,
  Event extends GameEvent = GameEvent,
  Live extends Counted = State,
>(rules: GameRules<Config, State, Orders, Event, Cause, Live>): Game<Config, State, Orders, Event> {
  type Built = Game<Config, State, Orders, Event>;
  const versions = [...(rules.earlierRules ?? []), rules];
  const rulesVersions = versions.map(({ rulesVersion }) => rulesVersion).sort((a, b) => a - b);

  function build(version: typeof rules, plugins: readonly Plugin[]): Built {
    const extended = plugins.length === 0 ? version : version.withPlugins?.(plugins);
    if (!extended) throw new InputError(`${titleOf(version)} takes no plug-ins.`);
    return {
      ...playable(extended, plugins),
      rulesVersions,
      takesPlugins: version.withPlugins !== undefined,
      plugins,
      get original() {
        return plain(rules);
      },
      toJSON() {
        return { ...this, original: undefined };
      },
      withRules: (wanted) => variant(versionOf(wanted), plugins),
      withPlugins: (others) => variant(version, others),
    };
  }

  function versionOf(wanted: number): typeof rules {
    const found = versions.find(({ rulesVersion }) => rulesVersion === wanted);
    if (found) return found;
    throw new InputError(
      `${rules.name} has no version ${wanted} of its rules. Choose from ${rulesVersions.join(", ")}.`,
    );
  }

  const plain = oncePer((version: typeof rules) => build(version, []));
  const variant = (version: typeof rules, plugins: readonly Plugin[]): Built =>
    plugins.length === 0 ? plain(version) : build(version, plugins);
  return plain(rules);
}

function titleOf({ name, rulesVersion }: Pick<Game, "name" | "rulesVersion">): string {
  return `Version ${rulesVersion} of ${name}`;
}

/** What tells a game's variants apart, and leads from one to another. */
type Variants =
  | "rulesVersions"
  | "takesPlugins"
  | "plugins"
  | "original"
  | "toJSON"
  | "withRules"
  | "withPlugins";

function playable<
  Config,
  State extends Counted,
  Orders,
  Event extends GameEvent,
  Live extends Counted,
>(
  rules: GameRules<Config, State, Orders, Event, string, Live>,
  plugins: readonly Plugin[],
): Omit<Game<Config, State, Orders, Event>, Variants> {
  const { name, summary, rulesVersion, seats, causes, drawMargin = 0, presets = {} } = rules;
  const bots = { idle: () => () => ({}), ...rules.bots } as Record<string, () => Bot>;
  const resolveConfig = configResolver({ ...rules, presets }, plugins);

  function setupOf(options: WorldOptions<Config>, players: number): Setup<Config> {
    const { seed, config, preset, threads } = options;
    requireSeed(seed);
    requireSeats(rules, players);
    return { seed, players, config: resolveConfig(config, preset), ...(threads && { threads }) };
  }

  const game: Omit<Game<Config, State, Orders, Event>, Variants> = {
    name,
    summary,
    rulesVersion,
    presets,
    seats,
    causes,
    drawMargin,
    schemas: { config: rules.config, state: rules.state, orders: rules.orders },
    botNames: Object.keys(bots),
    hidesInformation: rules.view !== undefined || rules.viewEvent !== undefined,
    encodings: (rules.encodings ?? []).toSorted((a, b) => a.version - b.version),
    resolveConfig,
    create(options) {
      requireOptions("create", options, WORLD_OPTIONS);
      const setup = setupOf(options, options.players ?? seats.min);
      return new RuledWorld(rules, setup, rules.create(setup, seededRandom(setup.seed, "set-up")));
    },
    restore(raw, options) {
      requireOptions("restore", options, WORLD_OPTIONS);
      const state = parseOrThrow(rules.state, raw, `${name} state`);
      const setup = setupOf(options, rules.playersIn?.(state) ?? options.players ?? seats.min);
      return new RuledWorld(
        rules,
        setup,
        rules.restore?.(state, setup) ?? (state as Counted as Live),
      );
    },
    review: (config, players) => rules.review?.(config, players) ?? { errors: [], warnings: [] },
    substeps: (config) => rules.substeps?.(config) ?? 1,
    turns: (config) => rules.turns?.(config),
    briefing(config) {
      const rehearse = forwardModel(game, { seed: 0, config: config as Overrides<Config> });
      return `${rules.briefing(config, rehearse).trim()}\n\n${describeOrders(rules.orders)}\n`;
    },
    view: (state, player, config) =>
      rules.view ? rules.view(copyOf(state), player, config) : state,
    viewEvents(events, player, config) {
      if (!rules.viewEvent) return events;
      return events.flatMap((event) => rules.viewEvent?.(copyOf(event), player, config) ?? []);
    },
    observe: (state, player, config) => rounded(rules.observe?.(state, player, config) ?? state),
    describeEvent: (event) => rules.describeEvent?.(event) ?? listFields(event),
    summarizeEvents: (events, player, config) =>
      rules.summarizeEvents?.(events, player, config) ?? { lines: [], rest: events },
    wordingFor(promptVersion) {
      const earlier = rules.earlierPrompts?.[promptVersion];
      return earlier ? playable({ ...rules, ...earlier }, plugins) : game;
    },
    reserves: (state, config) => rules.reserves?.(state, config) ?? [],
    makeBot(bot) {
      if (Object.hasOwn(bots, bot)) return bots[bot]();
      throw new InputError(
        `${name} has no built-in bot called "${bot}". ${suggest(bot, Object.keys(bots))}`,
      );
    },
  };
  return game;
}

/** The real rules as a function from state and orders to the next state. */
export function forwardModel<Config, State, Orders, Event>(
  game: Pick<Game<Config, State, Orders, Event>, "restore">,
  options: WorldOptions<Config>,
): Rehearse<State, Orders, Event> {
  return (state, orders) => {
    const world = game.restore(state, options);
    const { events, rejected } = world.step(orders);
    return { state: world.snapshot(), events, rejected };
  };
}

export function requireSeats({ name, seats }: Pick<Game, "name" | "seats">, players: number): void {
  if (Number.isInteger(players) && players >= seats.min && players <= seats.max) return;
  const range = seats.min === seats.max ? "" : `${seats.min} to `;
  throw new InputError(`${name} takes ${range}${plural(seats.max, "player")}, not ${players}.`);
}

/** An event as `type key=value …`, for a game that gives no prose. */
function listFields({ type, substep, ...fields }: GameEvent): string {
  const pairs = Object.entries(rounded(fields)).map(
    ([key, value]) => `${key}=${JSON.stringify(value)}`,
  );
  return [type, ...pairs].join(" ");
}
