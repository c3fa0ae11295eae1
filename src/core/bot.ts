import type { GameEvent } from "./event.ts";
import type { Rejection } from "./orders.ts";
import type { Random } from "./determinism/random.ts";
import type { Draw } from "./shapes.ts";

export interface Forecast<State, Event> {
  state: State;
  events: readonly Event[];
  rejected: readonly Rejection[];
}

/** Plays one turn of the rules from any state. */
export type Rehearse<State, Orders, Event> = (
  state: State,
  orders: readonly Orders[],
) => Forecast<State, Event>;

/** What a variant of a bot was given, as in `./bot.ts,caution=0.8`. */
export type Params = Readonly<Record<string, number | string | boolean>>;

/** What a counted bot may spend, in units of compute. */
export interface ComputeBudget {
  perTurn: number;
  /** What is left for turns that need more. */
  bank: number;
}

/** What a bot is handed in every turn. */
export interface BotContext<
  Config = unknown,
  State = unknown,
  Orders = unknown,
  Event = GameEvent,
> {
  /** The game's name. */
  game: string;
  state: State;
  /** This bot's seat, from 0. */
  player: number;
  players: number;
  config: Config;
  params: Params;
  /** What happened in the last turn. */
  events: readonly Event[];
  /** The parts of this bot's last orders that were dropped, and why. */
  rejected: readonly Rejection[];
  /** The time that this bot has left for slow turns. */
  bankMs: number;
  /** Null unless its work is counted. */
  compute: ComputeBudget | null;
  /** What it can still spend in this turn, its bank included; Infinity unless its work is counted. */
  computeLeft: () => number;
  /** Plays one turn of the real rules, with one order per player. Its luck is not the match's. */
  simulate: Rehearse<State, Orders, Event>;
  /** Repeats for the same match seed and seat. */
  random: Random;
  log: (...values: unknown[]) => void;
  draw: Draw;
}

export type Bot<Config = unknown, State = unknown, Orders = unknown, Event = GameEvent> = (
  context: BotContext<Config, State, Orders, Event>,
) => Orders | Promise<Orders>;
