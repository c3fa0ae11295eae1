import { plural } from "../../../../src/core/wording.ts";
import type { DuelEvent, DuelState } from "../../../../src/games/duel/public.ts";
import { amount } from "../../format.ts";
import type { ForeseenTurn, Warning } from "../../play/order-editor.ts";

const HARMS: Partial<Record<DuelEvent["type"], { cause: string; isToActor: boolean }>> = {
  shot: { cause: "the enemy's phaser", isToActor: false },
  hit: { cause: "a torpedo", isToActor: false },
  scorch: { cause: "a blast", isToActor: true },
  storm: { cause: "the storm", isToActor: true },
  ram: { cause: "a ramming", isToActor: true },
};

export function warnings(
  [{ turn, before, after, events }]: readonly ForeseenTurn<DuelState, DuelEvent>[],
  player: number,
): Warning[] {
  const texts: string[] = [];
  const { shields } = after.ships[player];
  const damage = before.ships[player].shields - shields;
  const causes = events.flatMap((event) => {
    const harm = HARMS[event.type];
    return harm && harm.isToActor === (event.player === player) ? [harm.cause] : [];
  });
  const from = [...new Set(causes)].join(" and ");
  if (shields <= 0) texts.push(`your ship is destroyed by ${from}.`);
  else if (damage > 0) texts.push(`your ship takes ${amount(damage)} damage from ${from}.`);
  for (const event of events) {
    if (event.type === "stall" && event.player === player)
      texts.push(`your ship lacks energy, and stalls for ${plural(event.substeps, "sub-step")}.`);
  }
  return texts.map((text) => ({ turn, text }));
}
