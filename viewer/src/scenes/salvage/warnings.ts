import type { SalvageEvent, SalvageState } from "../../../../src/games/salvage/public.ts";
import { brief } from "../../format.ts";
import type { ForeseenTurn, Warning } from "../../play/order-editor.ts";

/** Scrapes further off than this many turns will hardly come about as foreseen. */
const NEAR_TURNS = 5;
const LEAST_DAMAGE = 0.05;

type Turn = ForeseenTurn<SalvageState, SalvageEvent>;

export function warnings(turns: readonly Turn[], player: number): Warning[] {
  return turns.flatMap((foreseen, ahead) => {
    const texts = [
      ...foreseen.events.flatMap((event) =>
        event.player === player ? (lossIn(event, foreseen.before) ?? []) : [],
      ),
      ...changesToShips(foreseen, player, ahead < NEAR_TURNS),
    ];
    return texts.map((text) => ({ turn: foreseen.turn, text }));
  });
}

function lossIn(event: SalvageEvent, { ships }: SalvageState): string | undefined {
  if (event.type === "death") return `ship ${event.ship} is destroyed.`;
  if (event.type === "delivery" && event.station !== event.player)
    return `ship ${event.ship} delivers ${brief(event.tons)} t to the enemy.`;
  if (event.type !== "beam" || !event.hit) return undefined;
  const { kind, id } = event.hit;
  const owner =
    kind === "station"
      ? id
      : kind === "ship"
        ? ships.find((ship) => ship.id === id)?.team
        : undefined;
  return owner === event.player ? `ship ${event.ship} fires on your own ${kind}.` : undefined;
}

function changesToShips({ before, after }: Turn, player: number, isNear: boolean): string[] {
  return after.ships.flatMap(({ id, team, shields, fuel, docked }) => {
    const earlier = before.ships.find((ship) => ship.id === id);
    if (team !== player || !earlier) return [];
    const isHurt = isNear && earlier.shields - shields >= LEAST_DAMAGE;
    const runsDry = !docked && fuel <= 1e-6 && earlier.fuel > 1e-6;
    return [
      ...(isHurt
        ? [`ship ${id} takes damage: shields ${brief(earlier.shields)} → ${brief(shields)}.`]
        : []),
      ...(runsDry ? [`ship ${id} runs out of fuel, and drifts.`] : []),
    ];
  });
}
