import type { Counted, GameEvent } from "../../../src/core/contract.ts";
import { clamp } from "../../../src/core/determinism/math.ts";
import type { Statement } from "../../../src/core/ledger.ts";
import type { Rejection } from "../../../src/core/orders.ts";
import { recordClip, strideFor } from "../replay/clip.ts";
import type { Recording } from "../replay/recording.ts";
import type { Draft, ForeseenTurn, OrderEditor, Warning } from "./order-editor.ts";

/** A forecast is made at every change of plan, so in a large world it looks less far ahead. */
const MOST_CHARACTERS_FORESEEN = 2e6;

/** The turn as it would go if nobody else gave orders. */
export interface Forecast {
  pictures: unknown[];
  statement: Statement;
  rejected: readonly Rejection[];
  /** Of this turn, and of those after it for which the plan would stand. */
  warnings: Warning[];
}

/** Gives nothing where the viewer does not have the rules. */
export function forecastOf(
  draft: Draft<unknown, unknown>,
  editor: OrderEditor,
  recording: Recording,
): Forecast | undefined {
  const { rules, config, header, substeps } = recording;
  const { player } = draft;
  // Like a bot's forecast, it does not use the match's seed, and so gives no luck away.
  const world = rules?.restore(draft.state as Counted, { seed: 0, config });
  if (!world) return undefined;
  const everyone = (own: typeof draft): unknown[] =>
    header.players.map((_, seat) => (seat === player ? editor.orders(own) : {}));
  const characters = JSON.stringify(header.frame).length;
  const { frames, result } = recordClip(
    world,
    everyone(draft),
    substeps,
    strideFor(substeps, characters),
    true,
  );
  const statement = world.ledger()[player];

  const foreseen = (
    before: unknown,
    events: readonly GameEvent[],
  ): ForeseenTurn<unknown, GameEvent> => ({
    turn: world.turn - 1,
    before,
    after: world.snapshot(),
    events,
  });
  const turns = [foreseen(draft.state, result.events)];
  const horizon = clamp(MOST_CHARACTERS_FORESEEN / characters, 1, editor.forecastTurns ?? 1);
  for (let { plan } = draft; turns.length < horizon && world.ending() === null;) {
    const state = turns[turns.length - 1].after;
    plan = editor.begin(state, player, plan);
    turns.push(foreseen(state, world.step(everyone({ state, player, plan })).events));
  }
  const warnings = editor.warnings?.(turns, player) ?? [];
  return {
    pictures: frames.map(({ scene }) => scene),
    rejected: result.rejected,
    statement,
    warnings,
  };
}
