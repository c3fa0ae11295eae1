// What `ergon run` shows while the match goes on.
import type { GameEvent } from "../core/contract.ts";
import type { Game } from "../core/game.ts";
import { describeRejection } from "../core/orders.ts";
import type { TurnListener, TurnOutcome } from "../match/match.ts";
import { say, warn } from "./print.ts";

const MOST_REJECTIONS_SHOWN = 5;

export type DatedEvent = GameEvent & { turn: number };

export type Trace = (turn: TurnOutcome & { scores: number[] }) => void;

export function onEvents(take: (event: DatedEvent) => void): Trace {
  return ({ turn, events }) => {
    for (const event of events) take({ turn, ...event });
  };
}

export function sayEvent(game: Game, { turn, ...event }: DatedEvent): void {
  say(
    `turn ${String(turn).padStart(3)}  sub-step ${String(event.substep).padStart(3)}  ${game.describeEvent(event)}`,
  );
}

/** Shows each player's first few rejected orders, so that an author learns of them at once. */
export function warnOfRejections(names: readonly string[]): Trace {
  const counts = names.map(() => 0);
  return ({ turn, rejected }) => {
    for (const rejection of rejected) {
      const name = names[rejection.player];
      const count = ++counts[rejection.player];
      if (count <= MOST_REJECTIONS_SHOWN)
        warn(`turn ${turn}, ${name}: rejected ${describeRejection(rejection)}`);
      else if (count === MOST_REJECTIONS_SHOWN + 1)
        warn(`${name}: further rejected orders are only counted.`);
    }
  };
}

export function warnOfLogs(names: readonly string[]): Trace {
  return ({ turn, reports }) => {
    reports?.forEach(({ log = [] }, player) => {
      for (const entry of log) warn(`turn ${turn}, ${names[player]}: ${entry}`);
    });
  };
}

/** Feeds all the traces. If they are to be held back, that waits for `release`. */
export function allTraces(
  traces: (Trace | false | undefined)[],
  isHeld: boolean,
): { onTurn: TurnListener; release: () => void } {
  const waiting: Parameters<Trace>[0][] = [];
  function release(): void {
    for (const turn of waiting.splice(0)) for (const trace of traces) if (trace) trace(turn);
  }
  const onTurn: TurnListener = (outcome, world) => {
    waiting.push({ ...outcome, scores: world.scores() });
    if (!isHeld) release();
  };
  return { onTurn, release };
}
