// The world as `step` holds it: the state, plus what each body needs for the turn in play.
import type { Turn } from "../../../core/contract.ts";
import { asteroidRadius } from "./bodies.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageEvent } from "../events.ts";
import type { Neighbours } from "./neighbours.ts";
import { wrap, type Moving } from "./space.ts";
import type { Material, SalvageAsteroid, SalvageShip, SalvageStation } from "../state.ts";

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

interface Body {
  destroyed: boolean;
  /** Where the broad phase has it, or infinitely far away if it has not seen it. */
  anchorX: number;
  anchorY: number;
}

export interface Ship extends SalvageShip, Body {
  // This turn's orders, clamped.
  thrust: number;
  spin: number;
  jettison: { material: Material; mass: number } | null;
  charge: number;
  laser: number;
  ordered: boolean;

  /** The unit vector along which `thrust` pushes. */
  pushX: number;
  pushY: number;
  launched: boolean;

  // Fuel burnt in this turn's sub-steps, which goes to the ledger in one posting.
  thrustFuel: number;
  governorFuel: number;
  turnFuel: number;
}

export interface Asteroid extends SalvageAsteroid, Body {
  radius: number;
}

export interface Salvage {
  readonly config: SalvageConfig;
  turn: number;
  nextId: number;
  stations: SalvageStation[];
  ships: Ship[];
  asteroids: Asteroid[];
  shipsById: Map<number, Ship>;
  /** Made in this sub-step, and not in the world until it ends. */
  newborn: Asteroid[];
  /** Whether a body in the lists is destroyed, and has yet to leave. */
  hasLosses: boolean;
  neighbours: Neighbours;
  substep: number;
  /** Null when nobody will read them. */
  events: SalvageEvent[] | null;
}

export function liveShip(ship: SalvageShip): Ship {
  return {
    x: ship.x,
    y: ship.y,
    vx: ship.vx,
    vy: ship.vy,
    id: ship.id,
    team: ship.team,
    heading: ship.heading,
    fuel: ship.fuel,
    fuelCapacity: ship.fuelCapacity,
    cargo: ship.cargo,
    cargoCapacity: ship.cargoCapacity,
    shields: ship.shields,
    docked: ship.docked,
    destroyed: false,
    anchorX: Infinity,
    anchorY: Infinity,
    thrust: 0,
    spin: 0,
    jettison: null,
    charge: 0,
    laser: 0,
    ordered: false,
    pushX: 0,
    pushY: 0,
    launched: false,
    thrustFuel: 0,
    governorFuel: 0,
    turnFuel: 0,
  };
}

// Adding 0 turns −0 into 0, so that a snapshot comes back from JSON unchanged.
export function copyShip(ship: SalvageShip): SalvageShip {
  return {
    id: ship.id,
    team: ship.team,
    x: ship.x + 0,
    y: ship.y + 0,
    vx: ship.vx + 0,
    vy: ship.vy + 0,
    heading: ship.heading + 0,
    fuel: ship.fuel + 0,
    fuelCapacity: ship.fuelCapacity + 0,
    cargo: ship.cargo,
    cargoCapacity: ship.cargoCapacity,
    shields: ship.shields,
    docked: ship.docked,
  };
}

export function liveAsteroid(asteroid: SalvageAsteroid, config: SalvageConfig): Asteroid {
  const { x, y, vx, vy, id, material, mass } = asteroid;
  const radius = asteroidRadius(mass, config);
  return {
    x,
    y,
    vx,
    vy,
    id,
    material,
    mass,
    radius,
    destroyed: false,
    anchorX: Infinity,
    anchorY: Infinity,
  };
}

/** Makes an asteroid, which joins the world when the sub-step ends, and returns its id. */
export function addAsteroid(world: Salvage, material: Material, mass: number, at: Moving): number {
  const { config } = world;
  const id = world.nextId++;
  const x = wrap(at.x, config.world.size);
  const y = wrap(at.y, config.world.size);
  world.newborn.push(liveAsteroid({ id, material, x, y, vx: at.vx, vy: at.vy, mass }, config));
  return id;
}

export function destroy(world: Salvage, body: Ship | Asteroid): void {
  body.destroyed = true;
  world.hasLosses = true;
}

/** Destroyed bodies leave, and new asteroids join. */
export function settle(world: Salvage): void {
  if (world.hasLosses) {
    world.ships = world.ships.filter((ship) => !ship.destroyed);
    world.asteroids = world.asteroids.filter((asteroid) => !asteroid.destroyed);
    world.hasLosses = false;
  }
  if (world.newborn.length > 0) {
    for (const asteroid of world.newborn) world.asteroids.push(asteroid);
    world.newborn = [];
  }
}
