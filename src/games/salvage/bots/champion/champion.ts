// The strongest built-in bot. In each turn it
//   1. learns from what the enemy has just done (habits.ts),
//   2. gives every ship a job (strategy.ts and jobs.ts),
//   3. lets each ship weigh its possible orders against that job (tactics.ts), and
//   4. joins ships in a volley wherever they can destroy an enemy together (volleys.ts).
import type { SalvageConfig } from "../../config.ts";
import type { Command } from "../../orders.ts";
import { beamFrom, findTarget } from "../../physics/beams.ts";
import type { SalvageShip } from "../../state.ts";
import { fleetOf, ordersFor, type BuiltInBot } from "../context.ts";
import { tankFor } from "./fit-out.ts";
import { Gunnery } from "./gunnery.ts";
import { Habits } from "./habits.ts";
import { Situation } from "./situation.ts";
import { planJobs } from "./strategy.ts";
import { CHAMPION_STYLE, type Style } from "./style.ts";
import { Tactics, type Bridge, type Choice } from "./tactics.ts";
import { planVolleys, type Gunner } from "./volleys.ts";

/** A champion for one match. `changes` can deny it a mechanic, or alter what it values. */
export function makeChampion(changes: Partial<Style> = {}): BuiltInBot {
  const style = { ...CHAMPION_STYLE, ...changes };
  const habits = new Habits();
  return (context) => {
    const { config, events, random } = context;
    const fleet = fleetOf(context, (index) => tankFor(index, style, config));
    const now = new Situation(context, fleet, style);
    habits.watch(now, events);

    const gunnery = new Gunnery(now, habits);
    const gunners = chooseInTurn({ now, habits, gunnery, random });
    planVolleys(gunners, gunnery, now);

    const choices = gunners.map(({ choice }) => choice);
    const commands = new Map<number, Command>();
    for (const choice of choices) {
      const shot = hasFriendInLine(choice, choices, config) ? undefined : choice.shot;
      if (shot?.quarry.kind === "ship") habits.noteShot(shot.odds);
      const { thrust, turn } = choice.manoeuvre;
      commands.set(choice.end.id, { thrust, turn, shield: choice.shield, laser: shot?.laser });
    }
    const commandOf = ({ id }: SalvageShip): Command => commands.get(id) ?? {};
    return ordersFor(fleet, context, commandOf, (ship) => commandOf(ship).shield ?? 0);
  };
}

/** Each ship knows where the earlier ones will fly, and how much of the enemy's station they will burn. */
function chooseInTurn(bridge: Bridge): Gunner[] {
  const { fleet, enemies } = bridge.now;
  const inFlight = new Map(
    [...fleet, ...enemies].filter(({ docked }) => !docked).map((ship) => [ship.id, ship]),
  );
  return [...planJobs(bridge.now)].map(([ship, job]) => {
    const tactics = new Tactics(ship, job, [...inFlight.values()], bridge);
    const choice = tactics.choose();
    const { shot, end } = choice;
    if (shot && shot.quarry.kind !== "ship") shot.quarry.left -= shot.damage;
    const { x, y, vx, vy } = end;
    if (!end.docked)
      inFlight.set(ship.id, { ...ship, x: x - vx, y: y - vy, vx, vy, docked: false });
    return { tactics, choice };
  });
}

function hasFriendInLine(
  { end, shot }: Choice,
  choices: readonly Choice[],
  config: SalvageConfig,
): boolean {
  if (!shot) return false;
  const friends = { stations: [], asteroids: [], ships: choices.map((other) => other.end) };
  return findTarget(beamFrom(end, shot.range), friends, config) !== null;
}
