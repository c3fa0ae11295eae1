// A replay's lines as one person may see them, while a match with hidden information goes on.
import type { Counted } from "../core/contract.ts";
import { rounded } from "../core/data.ts";
import { isInputError } from "../core/errors.ts";
import type { Frame } from "../core/world.ts";
import type { Seat, TurnView } from "../match/player.ts";
import type { Header, TurnLine } from "../replay/format.ts";

const CLOSED_BOOKS = { opening: 0, closing: 0, flows: {} };

/** `view` is what the player is given for the turn after the line. Nothing is copied unnamed. */
export function lineSeenBy(seat: Seat, line: Header | TurnLine, view: TurnView): Header | TurnLine {
  const frame = frameSeenBy(seat, line.frame, view);
  if ("format" in line) return { ...line, seed: 0, frame };
  return {
    turn: line.turn,
    orders: line.orders.map((orders, player) => (player === seat.player ? orders : {})),
    hash: "",
    events: view.events.map((event) => ({ ...event })),
    rejected: [...view.rejected],
    frame,
  };
}

function frameSeenBy(seat: Seat, { scores, ledger }: Frame, { state }: TurnView): Frame {
  return {
    ...(pictureOf(seat, state) ?? { scores: scores.map(() => 0), scene: rounded(state) }),
    ledger: ledger.map((books, player) => (player === seat.player ? books : CLOSED_BOOKS)),
  };
}

/** Drawn by the game from the view alone. A view that is not a whole state has no picture. */
function pictureOf({ game, config, players }: Seat, view: unknown): Frame | undefined {
  try {
    return game.restore(view as Counted, { seed: 0, config, players }).frame();
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}
