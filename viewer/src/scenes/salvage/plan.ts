// A person gives each ship a goal, which stands until it is reached, and the autopilot flies there.
import type { Point } from "../../../../src/core/shapes.ts";
import type {
  Command,
  Located,
  SalvageConfig,
  SalvageShip,
  SalvageState,
} from "../../../../src/games/salvage/public.ts";
import {
  bearingTo,
  distanceBetween,
  forecastShip,
  interceptCourse,
  positionAfter,
} from "../../../../src/games/salvage/public.ts";
import { kindAndId } from "../scene.ts";

/** A body's name, or a place. */
export type Goal = string | Point;

export interface ShipPlan {
  goal?: Goal;
  /** To turn the nose on the goal, for a shot, and not to fly there. */
  aims?: boolean;
  /** These last one turn. */
  extras?: Pick<Command, "laser" | "shield" | "fuelCapacity" | "jettison">;
}

/** By ship's id. */
export type FleetPlan = Partial<Record<number, ShipPlan>>;

export function locate(goal: Goal | undefined, state: SalvageState): Located | undefined {
  if (typeof goal !== "string") return goal;
  const [kind, id] = kindAndId(goal);
  if (kind === "station") return state.stations[id];
  return [...state.ships, ...state.asteroids].find((body) => body.id === id);
}

export function carriedOver(
  ship: SalvageShip,
  { goal, aims }: ShipPlan,
  state: SalvageState,
  config: SalvageConfig,
): ShipPlan {
  const target = locate(goal, state);
  const reach = typeof goal === "string" ? 0 : config.world.maxSpeed;
  const isDone = !target || distanceBetween(ship, target, config) <= reach;
  return isDone ? { aims } : { goal, aims };
}

export function commandFor(
  ship: SalvageShip,
  { goal, aims, extras = {} }: ShipPlan,
  state: SalvageState,
  config: SalvageConfig,
): Command {
  const target = locate(goal, state);
  if (!target || extras.jettison) return extras;
  if (!aims) return { ...interceptCourse(ship, target, config).order, ...extras };
  // A beam is fired as the turn ends, by when both have moved.
  const shooter = forecastShip(ship, {}, config);
  return { turn: bearingTo(shooter, positionAfter(target, 1, config), config), ...extras };
}
