// Elastic impacts: a ship against another, or against an asteroid for which it has no room.
import { cos, lengthOf, sin } from "../../../core/determinism/math.ts";
import { between } from "../../../core/determinism/random.ts";
import type { Point } from "../../../core/shapes.ts";
import type { SalvageConfig } from "../config.ts";
import type { ShieldLoss } from "../events.ts";
import { EPSILON, leavesPieces, shipMass } from "../world/bodies.ts";
import type { Asteroid, Ship } from "../world/entities.ts";
import type { Salvage, SalvageTurn } from "../world/live.ts";
import {
  displacement,
  distanceBetween,
  place,
  setVelocity,
  wrap,
  type Moving,
} from "../world/space.ts";
import { shatter } from "./shatter.ts";
import { wreck } from "./wreckage.ts";

interface Impact {
  /** The unit vector from the first body to the second. */
  normal: Point;
  impulse: number;
}

export function hitShip(world: Salvage, first: Ship, second: Ship, turn: SalvageTurn): void {
  const { config } = world;
  const masses = [shipMass(first, config), shipMass(second, config)] as const;
  const impact = impactOf(first, second, masses, turn);
  const losses = [
    applyImpulse(first, impact.normal, -impact.impulse, config),
    applyImpulse(second, impact.normal, impact.impulse, config),
  ];
  report(world, first, { kind: "ship", id: second.id }, impact, losses);
  separate(first, second, impact.normal, config);
  if (first.shields <= 0) wreck(world, first, "impact", turn);
  if (second.shields <= 0) wreck(world, second, "impact", turn);
}

export function hitAsteroid(
  world: Salvage,
  ship: Ship,
  asteroid: Asteroid,
  turn: SalvageTurn,
): void {
  const { config } = world;
  const impact = impactOf(ship, asteroid, [shipMass(ship, config), asteroid.mass], turn);
  const { normal, impulse } = impact;
  const spread = lengthOf(ship.vx - asteroid.vx, ship.vy - asteroid.vy);
  const vx = asteroid.vx + (impulse / asteroid.mass) * normal.x;
  const vy = asteroid.vy + (impulse / asteroid.mass) * normal.y;
  const loss = applyImpulse(ship, normal, -impulse, config);
  report(world, ship, { kind: "asteroid", id: asteroid.id }, impact, [loss]);
  if (config.asteroid.smallImpact === "vanish" || leavesPieces(asteroid.mass, config)) {
    shatter(world, asteroid, { vx, vy }, spread);
  } else {
    const gap = config.ship.radius + asteroid.radius + 1;
    setVelocity(asteroid, vx, vy, config);
    place(asteroid, ship.x + gap * normal.x, ship.y + gap * normal.y, config);
  }
  if (ship.shields <= 0) wreck(world, ship, "impact", turn);
}

function impactOf(
  first: Moving,
  second: Moving,
  [firstMass, secondMass]: readonly [number, number],
  turn: SalvageTurn,
): Impact {
  const normal = normalBetween(first, second, turn);
  const closing = (first.vx - second.vx) * normal.x + (first.vy - second.vy) * normal.y;
  return { normal, impulse: ((2 * firstMass * secondMass) / (firstMass + secondMass)) * closing };
}

function normalBetween(first: Point, second: Point, turn: SalvageTurn): Point {
  const { x, y } = displacement(first, second, turn.config);
  if (x * x + y * y < EPSILON) {
    const angle = between(turn.random, -Math.PI, Math.PI);
    return { x: cos(angle), y: sin(angle) };
  }
  const distance = lengthOf(x, y);
  return { x: x / distance, y: y / distance };
}

/** The speed limit applies afterwards, and does not lessen the damage. */
function applyImpulse(
  ship: Ship,
  normal: Point,
  impulse: number,
  config: SalvageConfig,
): ShieldLoss {
  const change = impulse / shipMass(ship, config);
  setVelocity(ship, ship.vx + change * normal.x, ship.vy + change * normal.y, config);
  const before = ship.shields;
  ship.shields -= Math.abs(impulse) / config.damage.perShield;
  return { ship: ship.id, before, after: ship.shields };
}

function separate(first: Ship, second: Ship, normal: Point, config: SalvageConfig): void {
  const { radius, bump, separation } = config.ship;
  const shift =
    separation === "push"
      ? radius + bump
      : Math.max(0, (2 * radius + bump - distanceBetween(first, second, config)) / 2);
  place(first, first.x - shift * normal.x, first.y - shift * normal.y, config);
  place(second, second.x + shift * normal.x, second.y + shift * normal.y, config);
}

function report(
  { events, substep, config }: Salvage,
  ship: Ship,
  other: { kind: "ship" | "asteroid"; id: number },
  { normal, impulse }: Impact,
  shields: ShieldLoss[],
): void {
  events?.push({
    type: "impact",
    substep,
    player: ship.team,
    ship: ship.id,
    x: wrap(ship.x + config.ship.radius * normal.x, config.world.size),
    y: wrap(ship.y + config.ship.radius * normal.y, config.world.size),
    other,
    impulse: Math.abs(impulse),
    shields,
  });
}
