import type { EventSummary } from "../../../core/contract.ts";
import { figure, plural } from "../../../core/wording.ts";
import type { ForageEvent } from "../events.ts";

/** These fill every turn, and the state shows what came of them. */
const ROUTINE = new Set(["harvest", "meal", "depletion", "recovery"]);

/** One line for each tribe's meals, the player's own first, so that deaths and births stand out. */
export function summarizeEvents(
  events: readonly ForageEvent[],
  player: number,
): EventSummary<ForageEvent> {
  const routine = events.filter(({ type }) => ROUTINE.has(type));
  const rivals = [...new Set(routine.flatMap((event) => event.player ?? []))].filter(
    (tribe) => tribe !== player,
  );
  return {
    lines: [player, ...rivals.sort((a, b) => a - b)].flatMap((tribe) => {
      const own = routine.filter((event) => event.player === tribe);
      return own.length > 0 ? `tribe ${tribe}: ${totalsOf(own)}` : [];
    }),
    rest: events.filter(({ type }) => !ROUTINE.has(type)),
  };
}

function totalsOf(events: readonly ForageEvent[]): string {
  const count = (type: string): number => events.filter((event) => event.type === type).length;
  const energy = events.reduce((sum, event) => sum + ("energy" in event ? event.energy : 0), 0);
  const carried = count("meal") > 0 ? ` and ${plural(count("meal"), "meal")} of carried food` : "";
  return (
    `${plural(count("harvest"), "harvest")}${carried} for ${figure(energy)} energy, ` +
    `${plural(count("depletion"), "resource")} eaten bare, ${plural(count("recovery"), "recovery", "recoveries")}`
  );
}
