import { plural } from "../../../../src/core/wording.ts";
import type { SalvageEvent, SalvageState } from "../../../../src/games/salvage/public.ts";
import { brief } from "../../format.ts";
import type { ForeseenTurn, Warning } from "../../play/order-editor.ts";

/** Scrapes further off than this many turns will hardly come about as foreseen. */
const NEAR_TURNS = 5;
const LEAST_DAMAGE = 0.05;
const NO_FUEL = 1e-6;

type Turn = ForeseenTurn<SalvageState, SalvageEvent>;

export function warnings(turns: readonly Turn[], player: number): Warning[] {
  const losses = turns.flatMap(({ turn, before, events }) =>
    events.flatMap((event) => {
      const text = event.player === player ? lossIn(event, before) : undefined;
      return text === undefined ? [] : [{ turn, text }];
    }),
  );
  const fleet = turns[0].before.ships.filter(({ team }) => team === player);
  return [
    ...losses,
    ...fleet.flatMap(({ id }) => [
      ...stallOf(id, turns),
      ...damageTo(id, turns.slice(0, NEAR_TURNS)),
    ]),
  ];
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

function stallOf(id: number, turns: readonly Turn[]): Warning[] {
  const dry = turns.find(({ before, after }) => {
    const [from, to] = [before, after].map(({ ships }) => ships.find((ship) => ship.id === id));
    return from && to && !to.docked && to.fuel <= NO_FUEL && from.fuel > NO_FUEL;
  });
  return dry ? [{ turn: dry.turn, text: `ship ${id} runs out of fuel, and drifts.` }] : [];
}

/** From the events, since shields that are charged in the same turn would hide the loss. */
function damageTo(id: number, turns: readonly Turn[]): Warning[] {
  const blows = turns.flatMap(({ turn, events }) =>
    events
      .flatMap((event) => (event.type === "impact" ? event.shields : []))
      .filter(({ ship, before, after }) => ship === id && before - after >= LEAST_DAMAGE)
      .map(({ before, after }) => ({ turn, damage: before - after })),
  );
  if (blows.length === 0) return [];
  const damage = blows.reduce((sum, blow) => sum + blow.damage, 0);
  return [
    {
      turn: blows[0].turn,
      text: `ship ${id} takes ${brief(damage)} damage in ${plural(blows.length, "collision")}.`,
    },
  ];
}
