// Ships and asteroids as `step` holds them: their state, plus what each needs for the turn in play.
import type { SalvageConfig } from "../config.ts";
import type { Material, SalvageAsteroid, SalvageShip } from "../state.ts";
import { asteroidRadius } from "./bodies.ts";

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
