import type * as z from "zod";
import type { Bot } from "./bot.ts";
import type { Counted, GameEvent, GameRules, Rehearse, Reserve, Setup } from "./contract.ts";
import { deepFreeze, rounded } from "./data.ts";
import { InputError } from "./errors.ts";
import { requireOptions, type KeysOf } from "./schema/options.ts";
import { describeOrders } from "./schema/order-guide.ts";
import { parseOrThrow } from "./schema/problems.ts";
import { requireSeed, seededRandom } from "./determinism/random.ts";
import { plural, suggest } from "./wording.ts";
import { RuledWorld, type World } from "./world.ts";

/** A config in which any key may be left out. */
export type Overrides<Config> = Config extends readonly (infer Item)[]
  ? readonly Overrides<Item>[]
  : Config extends object
    ? { readonly [Key in keyof Config]?: Overrides<Config[Key]> }
    : Config;

export interface WorldOptions<Config = unknown> {
  seed: number;
  config?: Overrides<Config>;
  /** For a game with a choice of player counts. */
  players?: number;
}

const WORLD_OPTIONS: KeysOf<WorldOptions> = { seed: true, config: true, players: true };

export interface Game<Config = unknown, State = Counted, Orders = unknown, Event = GameEvent> {
  readonly name: string;
  readonly summary: string;
  readonly rulesVersion: number;
  readonly seats: { readonly min: number; readonly max: number };
  readonly causes: readonly string[];
  readonly drawMargin: number;
  readonly schemas: { readonly config: z.ZodType<Config>; readonly orders: z.ZodType<Orders> };
  readonly botNames: readonly string[];

  create(options: WorldOptions<Config>): World<State, Event>;
  restore(state: State, options: WorldOptions<Config>): World<State, Event>;
  /** The full, frozen config. Handing it back to the game skips a second check. */
  resolveConfig(overrides?: unknown): Config;
  substeps(config: Config): number;
  /** The rules and orders in prose, as `ergon rules` prints them and as a model reads them. */
  briefing(config: Config): string;
  observe(state: State, player: number, config: Config): unknown;
  describeEvent(event: Event): string;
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
  const { name, summary, rulesVersion, seats, causes, drawMargin = 0 } = rules;
  const bots = { idle: () => () => ({}), ...rules.bots } as Record<string, () => Bot>;
  const resolveConfig = configResolver(rules.config, name);

  function setupOf({ seed, config }: WorldOptions<Config>, players: number): Setup<Config> {
    requireSeed(seed);
    requireSeats(rules, players);
    return { seed, players, config: resolveConfig(config) };
  }

  const game: Game<Config, State, Orders, Event> = {
    name,
    summary,
    rulesVersion,
    seats,
    causes,
    drawMargin,
    schemas: { config: rules.config, orders: rules.orders },
    botNames: Object.keys(bots),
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
    substeps: (config) => rules.substeps?.(config) ?? 1,
    briefing(config) {
      const rehearse = forwardModel(game, { seed: 0, config: config as Overrides<Config> });
      return `${rules.briefing(config, rehearse).trim()}\n\n${describeOrders(rules.orders)}\n`;
    },
    observe: (state, player, config) => rounded(rules.observe?.(state, player, config) ?? state),
    describeEvent: (event) => rules.describeEvent?.(event) ?? listFields(event),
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
  game: Game<Config, State, Orders, Event>,
  options: WorldOptions<Config>,
): Rehearse<State, Orders, Event> {
  return (state, orders) => {
    const world = game.restore(state, options);
    const { events, rejected } = world.step(orders);
    return { state: world.snapshot(), events, rejected };
  };
}

function configResolver<Config>(
  schema: z.ZodType<Config>,
  game: string,
): (overrides?: unknown) => Config {
  const resolved = new WeakSet<object>();
  let defaults: Config | undefined;
  function resolve(overrides: unknown): Config {
    if (resolved.has(overrides as object)) return overrides as Config;
    const config = deepFreeze(parseOrThrow(schema, overrides, `${game} config`));
    resolved.add(config as object);
    return config;
  }
  return (overrides) => (overrides === undefined ? (defaults ??= resolve({})) : resolve(overrides));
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
