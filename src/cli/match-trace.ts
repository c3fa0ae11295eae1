// What `ergon run` shows while the match goes on.
import type { GameEvent } from "../core/contract.ts";
import type { Game } from "../core/game.ts";
import { describeRejection } from "../core/orders.ts";
import type { ReplaySink } from "../replay/recorder.ts";
import { say, warn } from "./print.ts";

const MOST_REJECTIONS_SHOWN = 5;

export type DatedEvent = GameEvent & { turn: number };

export function onEvents(take: (event: DatedEvent) => void): ReplaySink {
  return (line) => {
    if ("events" in line) for (const event of line.events) take({ turn: line.turn, ...event });
  };
}

export function sayEvent(game: Game, { turn, ...event }: DatedEvent): void {
  say(
    `turn ${String(turn).padStart(3)}  sub-step ${String(event.substep).padStart(3)}  ${game.describeEvent(event)}`,
  );
}

/** Shows each player's first few rejected orders, so that an author learns of them at once. */
export function warnOfRejections(names: readonly string[]): ReplaySink {
  const counts = names.map(() => 0);
  return (line) => {
    if (!("rejected" in line)) return;
    for (const rejection of line.rejected) {
      const name = names[rejection.player];
      const count = ++counts[rejection.player];
      if (count <= MOST_REJECTIONS_SHOWN)
        warn(`turn ${line.turn}, ${name}: rejected ${describeRejection(rejection)}`);
      else if (count === MOST_REJECTIONS_SHOWN + 1)
        warn(`${name}: further rejected orders are only counted.`);
    }
  };
}

export function warnOfLogs(names: readonly string[]): ReplaySink {
  return (line) => {
    const turn = "interruption" in line ? line.interruption : "turn" in line ? line : undefined;
    turn?.reports?.forEach(({ log = [] }, player) => {
      for (const entry of log) warn(`turn ${turn.turn}, ${names[player]}: ${entry}`);
    });
  };
}
