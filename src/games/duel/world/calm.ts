// How long nothing new can happen. Each bound assumes that two bodies fly straight at each
// other, so it may be too short and is never too long.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import { blastRadius } from "../rules/blasts.ts";
import { motionCost } from "../rules/ships.ts";
import { eyeRadius } from "../rules/storm.ts";
import type { DuelBlast } from "../state.ts";
import { squaredDistance, type Duel, type Ship, type Torpedo } from "./live.ts";
import { EPSILON, type Rates } from "./rates.ts";

/** Each gap is narrowed by this share of the arena, and each time by this share of itself, which is
 * far more than rounding can add up to. */
const SLACK = 1e-6;

/** How many of the sub-steps after this one are sure to bring no new event. */
export function calmSubsteps(duel: Duel, substep: number): number {
  const { ships, torpedoes, blasts, rates } = duel;
  let calm = untilShipsMeet(ships[0], ships[1], rates);
  for (const torpedo of torpedoes) {
    calm = Math.min(calm, untilFlightEnds(torpedo, ships[1 - torpedo.owner], substep, rates));
  }
  for (const ship of ships) {
    if (ship.shields <= 0) continue;
    if (ship.stall === null) calm = Math.min(calm, untilStall(ship, rates));
    if (rates.stormDamage > 0) calm = Math.min(calm, untilStormReaches(ship, duel));
    if (ship.scorch !== null) calm = Math.min(calm, untilBurntOut(ship, duel));
    for (const blast of blasts) calm = Math.min(calm, untilEdgeIsCrossed(blast, ship, rates));
  }
  return calm > 0 ? Math.floor(calm * (1 - SLACK)) : 0;
}

function untilShipsMeet(first: Ship, second: Ship, rates: Rates): number {
  const range = distance(first, second);
  return Math.min(
    untilClosed(range - rates.config.ship.ramDistance, 2 * rates.shipStride, rates),
    untilShot(first, range, rates),
    untilShot(second, range, rates),
  );
}

function untilShot(ship: Ship, range: number, rates: Rates): number {
  if (ship.silenced) return Infinity;
  const gap = range - Math.sqrt(ship.beam.rangeSquared);
  const untilCool = (ship.phaserCooldown - EPSILON) / rates.dt;
  return Math.max(untilCool, untilClosed(gap, 2 * rates.shipStride, rates));
}

function untilFlightEnds(torpedo: Torpedo, enemy: Ship, substep: number, rates: Rates): number {
  const gap = distance(torpedo, enemy) - rates.config.torpedo.hitRadius;
  return Math.min(
    untilClosed(gap, rates.torpedoStride + rates.shipStride, rates),
    (torpedo.energy - EPSILON) / torpedo.swing.cost,
    (torpedo.fuseSeconds - EPSILON) / rates.dt - substep,
  );
}

function untilStall(ship: Ship, rates: Rates): number {
  const cost = motionCost(ship);
  return (ship.energy - cost) / Math.max(0, cost - rates.regen);
}

function untilEdgeIsCrossed(blast: DuelBlast, ship: Ship, rates: Rates): number {
  const { radius, growSeconds, fadeSeconds } = rates.config.blast;
  const range = distance(blast, ship);
  const edgeStride = (radius * rates.dt) / Math.min(growSeconds, fadeSeconds);
  const gap = Math.abs(range - blastRadius(blast.age, rates.config.blast));
  return Math.max(
    untilClosed(range - radius, rates.shipStride, rates),
    untilClosed(gap, rates.shipStride + edgeStride, rates),
  );
}

function untilBurntOut(ship: Ship, { blasts, rates }: Duel): number {
  let damage = 0;
  for (const blast of blasts) damage += blast.damage * rates.blastShare;
  return (ship.shields - EPSILON) / damage;
}

function untilStormReaches(ship: Ship, { turn, rates }: Duel): number {
  const gap = eyeRadius(turn + 1, rates.config) - lengthOf(ship.x, ship.y);
  return untilClosed(gap, rates.shipStride, rates);
}

function untilClosed(gap: number, closingPerSubstep: number, rates: Rates): number {
  return (gap - SLACK * rates.rimRadius) / closingPerSubstep;
}

function distance(a: Point, b: Point): number {
  return Math.sqrt(squaredDistance(a, b));
}
