// Shows a bot the turns of a replay, and compares its orders with those that were given.
import { deriveSeed } from "../core/determinism/random.ts";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { requireOptions, type KeysOf } from "../core/schema/options.ts";
import type { StepResult } from "../core/world.ts";
import { firstDifference } from "../replay/difference.ts";
import type { Replay, Report } from "../replay/format.ts";
import { Referee } from "../replay/referee.ts";
import { rulesOf } from "../replay/rules.ts";
import { within } from "./deadline.ts";
import { plainOrders } from "./plain-orders.ts";
import { Forfeit, type Player, type Seat, type Session, type TurnView } from "./player.ts";
import { requireSeatIn } from "./recorded.ts";
import { turnSeenBy } from "./view.ts";

export interface DebugOptions {
  replay: Replay;
  player: Player;
  seat: number;
  /** Reports only this turn. The bot is still shown those before it, so that it remembers them. */
  turn?: number;
  /** A game of your own, or a built-in one with plug-ins. */
  game?: Game;
  signal?: AbortSignal;
}

const DEBUG_OPTIONS: KeysOf<DebugOptions> = {
  replay: true,
  player: true,
  seat: true,
  turn: true,
  game: true,
  signal: true,
};

export interface DebuggedTurn extends Omit<Report, "ms"> {
  turn: number;
  /** Null where the replay has none, as in the turn of a forfeit. */
  recorded: unknown;
  /** Null if the bot failed. */
  orders: unknown;
  same: boolean;
  forfeit?: { cause: string; detail: string };
}

/** No clock runs, so that a debugger can hold the bot. It ends at the bot's first failure. */
export async function* debugBot(options: DebugOptions): AsyncGenerator<DebuggedTurn> {
  requireOptions("debugBot", options, DEBUG_OPTIONS);
  const { replay, player, signal, turn: only } = options;
  const seat = seatIn(options);
  const last = lastTurnAsked(replay, seat.player);
  if (only !== undefined && !(only >= 0 && only <= last))
    throw new InputError(
      `Seat ${seat.player} was asked in turns 0 to ${last}, and not in turn ${only}.`,
    );
  const session = player.join(seat);
  try {
    for (const view of viewsIn(replay, seat, only ?? last)) {
      const recorded = replay.turns[view.turn]?.orders[seat.player] ?? null;
      const answer = await answerOf(session, view, signal);
      const same = firstDifference(recorded, answer.orders) === null;
      const { ms, ...report } = session.report?.() ?? {};
      if (answer.forfeit || view.turn >= (only ?? 0))
        yield { turn: view.turn, recorded, ...answer, same, ...report };
      if (answer.forfeit) return;
    }
  } finally {
    await session.leave?.(null);
  }
}

function seatIn({ replay, seat: player, game: given }: DebugOptions): Seat {
  const { header } = replay;
  const game = rulesOf(header, given);
  if (typeof game === "string") throw new InputError(`The replay cannot be played: ${game}.`);
  requireSeatIn(replay, player);
  return {
    game,
    player,
    players: header.players.length,
    config: game.resolveConfig(header.config),
    limits: header.limits,
    matchSeed: header.seed,
    botSeed: deriveSeed(header.seed, `seat ${player}`),
  };
}

/** The turn in which a player forfeits is the one that its author most wants to see. */
function lastTurnAsked({ turns, interruption }: Replay, seat: number): number {
  const forfeited = turns.find(({ forfeits }) => forfeits?.some(({ player }) => player === seat));
  return forfeited?.turn ?? interruption?.turn ?? turns.length - 1;
}

/** Exactly what the seat's player was handed in each turn. */
function* viewsIn({ header, turns }: Replay, seat: Seat, lastTurn: number): Generator<TurnView> {
  const referee = new Referee(seat.game, header);
  let played: StepResult = { events: [], rejected: [] };
  let { bankMs } = header.limits;
  for (let turn = 0; turn <= lastTurn; turn++) {
    yield { ...turnSeenBy(seat, referee.world, played), bankMs: Math.floor(bankMs) };
    if (turn === turns.length) return;
    const { orders, hash, reports } = turns[turn];
    played = referee.step(orders);
    if (referee.world.hash() !== hash)
      throw new InputError(
        `Turn ${turn} of the replay does not follow the rules. See ergon verify.`,
      );
    bankMs = Math.max(
      0,
      bankMs - Math.max(0, (reports?.[seat.player].ms ?? 0) - header.limits.turnMs),
    );
  }
}

async function answerOf(
  session: Session,
  view: TurnView,
  signal?: AbortSignal,
): Promise<Pick<DebuggedTurn, "orders" | "forfeit">> {
  async function ask(): Promise<unknown> {
    if (view.turn === 0) {
      await session.prepare?.();
      await session.ready?.();
    }
    return session.act(view);
  }
  try {
    return { orders: plainOrders(await within(ask(), Infinity, () => new Error(), signal)) };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return { orders: null, forfeit: { cause: error.cause, detail: error.message } };
  }
}
