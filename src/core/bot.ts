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

/** What a bot is handed in every turn. */
export interface BotContext<
  Config = unknown,
  State = unknown,
  Orders = unknown,
  Event = GameEvent,
> {
  state: State;
  /** This bot's seat, from 0. */
  player: number;
  config: Config;
  /** What happened in the last turn. */
  events: readonly Event[];
  /** The parts of this bot's last orders that were dropped, and why. */
  rejected: readonly Rejection[];
  /** The time that this bot has left for slow turns. */
  bankMs: number;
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
