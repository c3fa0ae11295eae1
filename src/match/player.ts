import type { Params } from "../core/bot.ts";
import type { GameEvent } from "../core/contract.ts";
import type { Game } from "../core/game.ts";
import type { Rejection } from "../core/orders.ts";
import type { Identity, MatchResult, Report, TimeLimits } from "../replay/format.ts";
import type { LoadWatch } from "./load.ts";

export const DEFAULT_LIMITS: TimeLimits = { turnMs: 1000, bankMs: 10_000, startMs: 10_000 };

/** One place in one match. */
export interface Seat {
  game: Game;
  player: number;
  players: number;
  config: unknown;
  limits: TimeLimits;
  /** For the host's own use, such as a cache key. A bot or a model must never see it. */
  matchSeed: number;
  /** Derived one-way from the match's seed and the seat. */
  botSeed: number;
  params?: Params;
}

export interface TurnView {
  turn: number;
  /** This player's own copy. */
  state: unknown;
  /** Of the last turn, as is `rejected`. */
  events: readonly GameEvent[];
  rejected: readonly Rejection[];
  bankMs: number;
}

/**
 * A player's part in one match. `ready` and `act` may throw a `Forfeit`, a `ServiceError`, which
 * voids the match, a `SpendingLimitError`, which stops it, or an `InputError`.
 */
export interface Session {
  /** Whether the match's clock runs for this player. */
  readonly timed: boolean;
  /** @internal Ergon's own work before `ready`, for which no clock runs. */
  prepare?(): Promise<void>;
  ready?(): Promise<void>;
  /** Gives raw orders, or a promise of them. */
  act(view: TurnView): unknown;
  /** @internal Follows, from now on, how long it works and how long it waits for a core. */
  watchLoad?(limitMs: number): LoadWatch;
  /** Its time has run out, and the match may go on without it. Gives a hint for its author. */
  timeOut?(): string;
  /** Hands over the logs and drawings so far. Called after every turn, also one that failed. */
  report?(): Report;
  /** Always called, perhaps while `act` is pending. It must end whatever is still running. */
  leave?(result: MatchResult | null): Promise<void> | void;
}

/** Someone who can play any number of matches, and starts each one afresh. */
export interface Player extends Identity {
  /** For a bot with parameters: the bot without them. */
  base?: Pick<Identity, "source" | "hash">;
  join(seat: Seat): Session;
  /** Frees what is kept between matches. */
  close?(): Promise<void>;
}

export function identityOf({ name, kind, source, hash, params }: Identity): Identity {
  return { name, kind, source, hash, ...(params && { params }) };
}

/** The player's own fault, which loses it the match. */
export class Forfeit extends Error {
  override readonly name = "Forfeit";

  constructor(
    override readonly cause: "crash" | "timeout" | "budget" | "memory",
    detail: string,
  ) {
    super(detail);
  }
}
