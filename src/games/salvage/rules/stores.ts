// What a ship does with its fuel and cargo as the turn begins.
import { cos, lengthOf, sin } from "../../../core/determinism/math.ts";
import type { SalvageConfig } from "../config.ts";
import type { Material } from "../state.ts";
import { asteroidRadius, shipMass, STORE } from "../world/bodies.ts";
import type { Ship } from "../world/entities.ts";
import { setVelocity, type Moving } from "../world/space.ts";

const JETTISON_CLEARANCE = 1.15;

/** Throws a load out ahead, and returns where it appears and how it moves. */
export function jettison(
  ship: Ship,
  material: Material,
  mass: number,
  config: SalvageConfig,
): Moving {
  const aheadX = cos(ship.heading);
  const aheadY = sin(ship.heading);
  const gap = JETTISON_CLEARANCE * (config.ship.radius + asteroidRadius(mass, config));
  const speed = lengthOf(ship.vx, ship.vy);
  const vx = speed * aheadX;
  const vy = speed * aheadY;
  ship[STORE[material]] -= mass;
  const recoil = mass / shipMass(ship, config);
  setVelocity(ship, ship.vx + recoil * (ship.vx - vx), ship.vy + recoil * (ship.vy - vy), config);
  return { x: ship.x + gap * aheadX, y: ship.y + gap * aheadY, vx, vy };
}

/** Turns fuel into shields, and returns how much. */
export function chargeShields(ship: Ship, config: SalvageConfig): number {
  const room = Math.max(0, config.ship.shieldCapacity - ship.shields);
  const tons = Math.min(ship.charge, ship.fuel, room);
  ship.fuel -= tons;
  ship.shields += tons;
  return tons;
}
