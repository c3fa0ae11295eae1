import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import type { ForageState } from "../../../../src/games/forage/state.ts";
import { plural } from "../../../../src/core/wording.ts";
import type { ForeseenTurn, Warning } from "../../play/order-editor.ts";
import { tribeOf } from "./plan.ts";

export function warnings(
  turns: readonly ForeseenTurn<ForageState, ForageEvent>[],
  player: number,
): Warning[] {
  const tribe = tribeOf({ state: turns[0].before, player });
  const ids = new Set(tribe.map(({ id }) => id));
  const deaths = turns.flatMap(({ turn, events }) =>
    events.flatMap((event) => (event.type === "death" && ids.has(event.agent) ? [turn] : [])),
  );
  if (deaths.length === 0) return [];
  const [turn, last] = [deaths[0], deaths[deaths.length - 1]];
  const by = last > turn ? `, from then until turn ${last}` : "";
  return [
    {
      turn,
      text: `${deaths.length} of your ${plural(tribe.length, "agent")} ${deaths.length === 1 ? "dies" : "die"}${by}.`,
    },
  ];
}
