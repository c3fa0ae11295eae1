// What an agent is told. All of it comes from its own view, as for any other player.
import { InputError } from "../../core/errors.ts";
import { describeRejection } from "../../core/orders.ts";
import { plural } from "../../core/wording.ts";
import type { Counted } from "../../core/contract.ts";
import type { Seat, TurnView } from "../../match/player.ts";
import { resultSeenBy } from "../../match/view.ts";
import { NEWEST_PROMPT } from "../llm/prompt-versions.ts";
import { eventLines, type Sight } from "../llm/prompt.ts";
import type { Moment } from "./seat.ts";

export interface SimulateRequest {
  orders: unknown;
  rivalOrders?: unknown[];
  state?: unknown;
  raw?: boolean;
}

/** `raw` gives the state as bots get it, in place of the view that is worked out for models. */
export function describeMoment(moment: Moment, raw = false): Record<string, unknown> {
  const { seat } = moment;
  if ("view" in moment) return { finished: false, ...describeSight(seat, moment.view, raw) };
  return { finished: true, player: seat.player, result: resultSeenBy(seat, moment.result) };
}

/** Plays one turn on a copy of what the agent knows, with chance of its own. */
export function describeSimulated(
  seat: Seat,
  view: TurnView,
  request: SimulateRequest,
): Record<string, unknown> {
  const { game, config, player, players, botSeed: seed } = seat;
  const { rivalOrders = new Array<unknown>(players - 1).fill({}), state = view.state } = request;
  if (rivalOrders.length !== players - 1)
    throw new InputError(
      `rivalOrders takes ${plural(players - 1, "entry", "entries")}, one for each rival.`,
    );
  const world = game.restore(state as Counted, { seed, config, players });
  const { events, rejected } = world.step(rivalOrders.toSpliced(player, 0, request.orders));
  const sight = { turn: world.turn, state: world.snapshot(), events, rejected };
  const own = rejected.filter((rejection) => rejection.player === player);
  return {
    ...describeSight(seat, { ...sight, rejected: own }, request.raw ?? false),
    scores: world.scores(),
    ending: world.ending(),
  };
}

function describeSight(seat: Seat, sight: Sight, raw: boolean): Record<string, unknown> {
  const { game, config, player } = seat;
  return {
    turn: sight.turn,
    player,
    rejected: sight.rejected.map(describeRejection),
    events: eventLines({ ...seat, version: NEWEST_PROMPT }, sight.events),
    state: raw ? sight.state : game.observe(sight.state as Counted, player, config),
  };
}
