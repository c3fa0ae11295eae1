// The laser phase, which follows the last sub-step.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { SalvageConfig } from "../config.ts";
import type { BeamHit } from "../events.ts";
import {
  beamCost,
  beamDamage,
  beamFrom,
  beamLeft,
  findTarget,
  payForBeam,
} from "../physics/beams.ts";
import type { Beam, Target } from "../physics/beams.ts";
import { shatter } from "../physics/shatter.ts";
import { wreck } from "../physics/wreckage.ts";
import { shipMass } from "../world/bodies.ts";
import type { Asteroid, Ship } from "../world/entities.ts";
import { flushBodies, type Salvage, type SalvageTurn } from "../world/live.ts";
import { merged, setVelocity, wrap, type Velocity } from "../world/space.ts";

interface Shot {
  player: number;
  beam: Beam;
  target: Target<Ship, Asteroid> | null;
  damage: number;
}

export function fireLasers(world: Salvage, turn: SalvageTurn): void {
  const shots = payForShots(world, turn);
  if (shots.length === 0) return;
  aim(world, shots);
  if (shots.length > 1) shots.sort((a, b) => a.damage - b.damage || a.beam.ship - b.beam.ship);
  for (const shot of shots) land(world, shot);
  for (const ship of world.ships) if (ship.shields <= 0) wreck(world, ship, "beam", turn);
  flushBodies(world);
}

function payForShots({ ships, config }: Salvage, { ledger }: SalvageTurn): Shot[] {
  const shots: Shot[] = [];
  for (const ship of ships) {
    if (ship.laser === 0 || ship.docked) continue;
    const before = ship.fuel;
    const length = payForBeam(ship, ship.laser, config);
    if (length === 0) continue;
    ledger.post(ship.team, "laser", ship.fuel - before);
    shots.push({ player: ship.team, beam: beamFrom(ship, length), target: null, damage: 0 });
  }
  return shots;
}

function aim(world: Salvage, shots: readonly Shot[]): void {
  const { config, stations, broadPhase } = world;
  broadPhase.update(world);
  for (const shot of shots) {
    const { beam } = shot;
    // No two bodies are as much as the world's side apart.
    const half = Math.min(beam.length, config.world.size) / 2;
    const x = wrap(beam.x + half * beam.aimX, config.world.size);
    const y = wrap(beam.y + half * beam.aimY, config.world.size);
    const { ships, asteroids } = broadPhase.around({ x, y }, half);
    shot.target = findTarget(beam, { stations, ships, asteroids }, config);
    if (shot.target) shot.damage = beamDamage(beam.length, shot.target.distance, config);
  }
}

/** A beam acts as a body whose mass is its damage, flying at the speed limit. */
function land(world: Salvage, shot: Shot): void {
  const { config } = world;
  const { beam, target, damage } = shot;
  const flight = { vx: config.world.maxSpeed * beam.aimX, vy: config.world.maxSpeed * beam.aimY };
  const loss = damage / config.damage.perShield;
  if (target?.kind === "station") {
    const before = target.body.vinyl;
    target.body.vinyl = Math.max(target.body.vault ?? 0, before - loss);
    report(world, shot, before, target.body.vinyl);
  } else if (target?.kind === "ship") {
    const before = target.body.shields;
    const { vx, vy } = merged(target.body, shipMass(target.body, config), flight, damage);
    setVelocity(target.body, vx, vy, config);
    target.body.shields -= loss;
    report(world, shot, before, target.body.shields);
  } else if (target?.kind === "asteroid" && !target.body.destroyed) {
    const breaks = damage >= config.asteroid.shatterThreshold;
    report(world, shot, target.body.mass, breaks ? 0 : target.body.mass);
    strikeAsteroid(world, target.body, flight, damage, breaks);
  } else {
    report(world, shot, 0, 0);
  }
}

function strikeAsteroid(
  world: Salvage,
  asteroid: Asteroid,
  flight: Velocity,
  damage: number,
  breaks: boolean,
): void {
  const base = merged(asteroid, asteroid.mass, flight, damage);
  const spread = lengthOf(flight.vx - asteroid.vx, flight.vy - asteroid.vy);
  if (breaks) shatter(world, asteroid, base, spread);
  else setVelocity(asteroid, base.vx, base.vy, world.config);
}

function report(world: Salvage, shot: Shot, before: number, after: number): void {
  const { player, beam, target } = shot;
  const reach = target?.distance ?? beam.length;
  world.events?.push({
    type: "beam",
    substep: world.substep,
    player,
    ship: beam.ship,
    x: beam.x,
    y: beam.y,
    x2: beam.x + reach * beam.aimX,
    y2: beam.y + reach * beam.aimY,
    length: beam.length,
    fuel: beamCost(beam.length, world.config),
    hit: hitOf(shot, before, after, world.config),
  });
}

function hitOf(shot: Shot, before: number, after: number, config: SalvageConfig): BeamHit | null {
  if (!shot.target) return null;
  const { kind, id, distance } = shot.target;
  const left = beamLeft(shot.beam.length, distance, config);
  return { kind, id, distance, left, damage: shot.damage, before, after };
}
