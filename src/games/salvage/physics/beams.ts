// What a beam costs, what it hits and how hard. Nothing here changes the world.
import { cos, lengthOf, sin } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageAsteroid, SalvageShip, SalvageStation } from "../state.ts";
import { asteroidRadius } from "../world/bodies.ts";
import { wrap } from "../world/space.ts";

export interface Beam extends Point {
  /** The shooter's id. */
  ship: number;
  /** The unit vector along the beam. */
  aimX: number;
  aimY: number;
  length: number;
}

export interface Candidates<Ship, Asteroid> {
  stations: readonly SalvageStation[];
  ships: readonly Ship[];
  asteroids: readonly Asteroid[];
}

/** `id` is a station's team. `distance` is between the centres. */
export type Target<Ship = SalvageShip, Asteroid = SalvageAsteroid> = {
  id: number;
  distance: number;
} & (
  | { kind: "station"; body: SalvageStation }
  | { kind: "ship"; body: Ship }
  | { kind: "asteroid"; body: Asteroid }
);

/** The longest beam that this much fuel can fire. */
export function longestBeam(fuel: number, { laser }: SalvageConfig): number {
  return Math.min(laser.maxLength, fuel * laser.rangePerFuel);
}

/** Tons of fuel for a beam, whether or not it hits. */
export function beamCost(length: number, { laser }: SalvageConfig): number {
  return length / laser.rangePerFuel;
}

export function beamLeft(length: number, distance: number, { laser }: SalvageConfig): number {
  return distance > length ? 0 : Math.max(0, length - Math.abs(distance - laser.standoff));
}

/** Damage to a target in line at this distance. `damage.perShield` of it removes one shield. */
export function beamDamage(length: number, distance: number, config: SalvageConfig): number {
  return config.laser.damagePerLength * beamLeft(length, distance, config);
}

/** Spends the fuel for the beam that a ship was ordered to fire, and returns its length. */
export function payForBeam(ship: SalvageShip, ordered: number, config: SalvageConfig): number {
  const length = Math.min(ordered, longestBeam(ship.fuel, config));
  ship.fuel = Math.max(0, ship.fuel - beamCost(length, config));
  return length;
}

export function beamFrom({ id, x, y, heading }: SalvageShip, length: number): Beam {
  return { ship: id, x, y, aimX: cos(heading), aimY: sin(heading), length };
}

/** The nearest body in line. Ties go to stations, then ships, then asteroids, each by lowest id. */
export function findTarget<Ship extends SalvageShip, Asteroid extends SalvageAsteroid>(
  beam: Beam,
  { stations, ships, asteroids }: Candidates<Ship, Asteroid>,
  config: SalvageConfig,
): Target<Ship, Asteroid> | null {
  const { size } = config.world;
  let target: Target<Ship, Asteroid> | null = null;
  for (const body of stations) {
    const distance = distanceInLine(beam, body, config.station.radius, size);
    const id = body.team;
    if (beats(target, distance, "station", id)) target = { kind: "station", id, distance, body };
  }
  for (const body of ships) {
    const { id } = body;
    if (body.docked || id === beam.ship) continue;
    const distance = distanceInLine(beam, body, config.ship.radius, size);
    if (beats(target, distance, "ship", id)) target = { kind: "ship", id, distance, body };
  }
  for (const body of asteroids) {
    const { id } = body;
    const distance = distanceInLine(beam, body, asteroidRadius(body.mass, config), size);
    if (beats(target, distance, "asteroid", id)) target = { kind: "asteroid", id, distance, body };
  }
  return target;
}

function beats(rival: Target | null, distance: number, kind: Target["kind"], id: number): boolean {
  if (rival === null) return distance < Infinity;
  if (distance !== rival.distance) return distance < rival.distance;
  return kind === rival.kind && id < rival.id;
}

/** Infinity for a body that the beam misses. */
function distanceInLine(beam: Beam, body: Point, radius: number, size: number): number {
  const dx = wrap(body.x - beam.x, size);
  const dy = wrap(body.y - beam.y, size);
  const distance = lengthOf(dx, dy);
  if (distance > beam.length) return Infinity;
  const missX = wrap(dx - distance * beam.aimX, size);
  const missY = wrap(dy - distance * beam.aimY, size);
  return missX * missX + missY * missY <= radius * radius ? distance : Infinity;
}
