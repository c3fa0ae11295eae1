// Players whose orders come from a replay.
import { InputError } from "../core/errors.ts";
import { plural } from "../core/wording.ts";
import type { Identity, Replay } from "../replay/format.ts";
import { identityOf, type Player, type Session } from "./player.ts";

/** By turn, then by seat. */
export type RecordedOrders = readonly (readonly unknown[])[];

export function ordersIn({ turns }: Replay): RecordedOrders {
  return turns.map(({ orders }) => orders);
}

export function requireSeatIn({ header: { players } }: Replay, seat: number): void {
  if (Number.isInteger(seat) && seat >= 0 && seat < players.length) return;
  const seats = players.map(({ name }, player) => `${player} (${name})`).join(", ");
  throw new InputError(
    players.length === 0
      ? "This replay is of a simulation, which has no players."
      : `This replay has no seat ${seat}. Choose from ${seats}.`,
  );
}

/** Gives what one seat gave, or else the seat that it sits in, and no orders once they run out. */
export function recordedPlayer(identity: Identity, orders: RecordedOrders, seat?: number): Player {
  return {
    ...identity,
    join: ({ player }) => ({
      timed: false,
      act: ({ turn }) => orders[turn]?.[seat ?? player] ?? {},
    }),
  };
}

/** The orders of a replay's first turns, for a match that plays on from there. */
function openingOf(replay: Replay, turn: number): RecordedOrders {
  const { turns } = replay;
  if (!Number.isInteger(turn) || turn < 0 || turn > turns.length)
    throw new InputError(
      `This replay has ${plural(turns.length, "turn")}, so it never reaches turn ${turn}.`,
    );
  const forfeited = turns.slice(0, turn).find(({ forfeits }) => forfeits !== undefined);
  if (forfeited)
    throw new InputError(
      `A player forfeited in turn ${forfeited.turn}. Play on from that turn or an earlier one.`,
    );
  return ordersIn(replay).slice(0, turn);
}

/**
 * The same player, for whom the replay's orders are given until `turn`. If it is to `follow` them,
 * it is asked in those turns too, and so remembers them.
 */
export function playingOn(player: Player, replay: Replay, turn: number, follow = true): Player {
  const opening = openingOf(replay, turn);
  const join: Player["join"] = (seat) => {
    const session = player.join(seat);
    const act = session.act.bind(session);
    const actAfterOpening: Session["act"] = (view) => {
      if (view.turn >= opening.length) return act(view);
      const orders = opening[view.turn][seat.player];
      return follow ? Promise.resolve(act(view)).then(() => orders) : orders;
    };
    return Object.assign(session, { act: actAfterOpening });
  };
  return { ...identityOf(player), join };
}
