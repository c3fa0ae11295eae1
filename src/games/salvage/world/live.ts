// The world as `step` holds it, and how bodies join and leave it.
import type { Turn } from "../../../core/contract.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageEvent } from "../events.ts";
import type { Material, SalvageStation } from "../state.ts";
import type { BroadPhase } from "./broad-phase.ts";
import { liveAsteroid, type Asteroid, type Ship } from "./entities.ts";
import { wrap, type Moving } from "./space.ts";

export const CAUSES = [
  "fitOut",
  "thrust",
  "governor",
  "turn",
  "shield",
  "laser",
  "jettison",
  "uranium",
  "wreck",
] as const;
export type SalvageTurn = Turn<SalvageConfig, (typeof CAUSES)[number]>;

export interface Salvage {
  readonly config: SalvageConfig;
  turn: number;
  nextId: number;
  stations: SalvageStation[];
  ships: Ship[];
  asteroids: Asteroid[];
  shipsById: Map<number, Ship>;
  /** Made in this sub-step, and not in the world until it ends. */
  spawned: Asteroid[];
  /** Whether a body in the lists is destroyed, and has yet to leave. */
  hasLosses: boolean;
  broadPhase: BroadPhase;
  substep: number;
  /** Null when nobody will read them. */
  events: SalvageEvent[] | null;
}

/** Makes an asteroid, which joins the world when the sub-step ends, and returns its id. */
export function addAsteroid(world: Salvage, material: Material, mass: number, at: Moving): number {
  const { config } = world;
  const id = world.nextId++;
  const x = wrap(at.x, config.world.size);
  const y = wrap(at.y, config.world.size);
  world.spawned.push(liveAsteroid({ id, material, x, y, vx: at.vx, vy: at.vy, mass }, config));
  return id;
}

export function destroy(world: Salvage, body: Ship | Asteroid): void {
  body.destroyed = true;
  world.hasLosses = true;
}

/** Destroyed bodies leave, and new asteroids join. */
export function flushBodies(world: Salvage): void {
  if (world.hasLosses) {
    world.ships = world.ships.filter((ship) => !ship.destroyed);
    world.asteroids = world.asteroids.filter((asteroid) => !asteroid.destroyed);
    world.hasLosses = false;
  }
  if (world.spawned.length > 0) {
    for (const asteroid of world.spawned) world.asteroids.push(asteroid);
    world.spawned = [];
  }
}
