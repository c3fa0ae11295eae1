// How bodies move through one sub-step. Nothing here knows of any other body.
import { lengthOf, signedAngle } from "../../../core/determinism/math.ts";
import type { SalvageConfig } from "../config.ts";
import type { SalvageShip } from "../state.ts";
import { EPSILON, launchJump, shipMass } from "../world/bodies.ts";
import type { Asteroid, Ship } from "../world/entities.ts";
import { allowedShare, place, setVelocity, wrap } from "../world/space.ts";

export function driftAsteroids(asteroids: readonly Asteroid[], config: SalvageConfig): void {
  const { size, maxSpeed, subSteps } = config.world;
  const dt = 1 / subSteps;
  for (const asteroid of asteroids) {
    const { vx, vy } = asteroid;
    if (allowedShare(vx, vy, maxSpeed) < 1) setVelocity(asteroid, vx, vy, config);
    asteroid.x = wrap(asteroid.x + asteroid.vx * dt, size);
    asteroid.y = wrap(asteroid.y + asteroid.vy * dt, size);
  }
}

export function capShip(ship: Ship, config: SalvageConfig): void {
  const { vx, vy } = ship;
  if (allowedShare(vx, vy, config.world.maxSpeed) < 1) setVelocity(ship, vx, vy, config);
}

/** Turns or thrusts, and then moves. */
export function flyShip(ship: Ship, substep: number, config: SalvageConfig): void {
  const { size, subSteps } = config.world;
  const dt = 1 / subSteps;
  if (ship.spin !== 0) spin(ship, spunBy(substep * dt) - spunBy((substep - 1) * dt), config);
  if (ship.thrust !== 0) thrust(ship, ship.thrust * dt, config);
  ship.x = wrap(ship.x + ship.vx * dt, size);
  ship.y = wrap(ship.y + ship.vy * dt, size);
}

/** Tons of fuel to rotate by an angle within one turn. */
export function turnCost(ship: SalvageShip, radians: number, config: SalvageConfig): number {
  const { radius, turnEnergyPerFuel } = config.ship;
  return (2 * shipMass(ship, config) * radius * radius * radians * radians) / turnEnergyPerFuel;
}

/** Tons of fuel for each unit of velocity. */
export function thrustPrice(ship: SalvageShip, config: SalvageConfig): number {
  const { thrustPerFuel, hullMass } = config.ship;
  return shipMass(ship, config) / (thrustPerFuel * config.world.maxSpeed * hullMass);
}

/** The share of a rotation that is done at a moment of the turn. Its rate peaks in the middle. */
function spunBy(time: number): number {
  return time <= 0.5 ? 2 * time * time : 1 - 2 * (1 - time) * (1 - time);
}

function spin(ship: Ship, share: number, config: SalvageConfig): void {
  const cost = ship.docked ? 0 : share * turnCost(ship, ship.spin, config);
  const paid = Math.min(cost, ship.fuel);
  const afforded = paid < cost ? paid / cost : 1;
  ship.heading = signedAngle(ship.heading + share * ship.spin * afforded);
  ship.fuel -= paid;
  ship.turnFuel += paid;
}

function thrust(ship: Ship, impulse: number, config: SalvageConfig): void {
  if (ship.docked || ship.launched) {
    setVelocity(ship, ship.vx + impulse * ship.pushX, ship.vy + impulse * ship.pushY, config);
    if (ship.docked) launch(ship, config);
  } else {
    thrustAndPay(ship, impulse, config);
  }
}

function thrustAndPay(ship: Ship, wanted: number, config: SalvageConfig): void {
  const { maxSpeed } = config.world;
  const price = thrustPrice(ship, config);
  const budget = ship.fuel / price;
  if (budget <= EPSILON) return;
  // The governor never cuts off more than the impulse, so twice the impulse always pays for both.
  const impulse =
    2 * wanted <= budget ? wanted : Math.min(wanted, budget, lastImpulse(ship, budget, maxSpeed));
  const vx = ship.vx + impulse * ship.pushX;
  const vy = ship.vy + impulse * ship.pushY;
  const speed = lengthOf(vx, vy);
  const scale = speed > maxSpeed ? maxSpeed / speed : 1;
  ship.vx = vx * scale;
  ship.vy = vy * scale;

  const forThrust = Math.min(ship.fuel, price * impulse);
  const left = ship.fuel - forThrust;
  const forGovernor = Math.min(left, price * Math.max(0, speed - maxSpeed));
  ship.fuel = left - forGovernor;
  ship.thrustFuel += forThrust;
  ship.governorFuel += forGovernor;
}

/** The impulse which, with the governor's charge, costs just `budget` units of velocity. */
function lastImpulse({ vx, vy, pushX, pushY }: Ship, budget: number, maxSpeed: number): number {
  // Both are at least 0 but for rounding, which must not swallow a small budget.
  const headroom = Math.max(0, maxSpeed * maxSpeed - vx * vx - vy * vy);
  const along = Math.max(0, maxSpeed + vx * pushX + vy * pushY);
  return (headroom + budget * (2 * maxSpeed + budget)) / (2 * (along + budget));
}

function launch(ship: Ship, config: SalvageConfig): void {
  const jump = launchJump(config);
  place(ship, ship.x + jump * ship.pushX, ship.y + jump * ship.pushY, config);
  ship.docked = false;
  ship.launched = true;
}
