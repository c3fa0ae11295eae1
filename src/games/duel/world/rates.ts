// The config scaled to one sub-step, so that the loop only adds, multiplies and compares.
import { oncePer } from "../../../core/data.ts";
import { cos, sin, toRadians } from "../../../core/determinism/math.ts";
import { stormOf, type DuelConfig } from "../config.ts";
import type { Move, Rotation } from "../orders.ts";
import type { Phaser } from "../state.ts";

export const EPSILON = 1e-9;

/** One sub-step of turning, and the energy that it takes. */
export interface Swing {
  radians: number;
  cos: number;
  sin: number;
  cost: number;
}

/** One sub-step of moving, along and to the left of the heading, and the energy that it takes. */
export interface Stride {
  ahead: number;
  left: number;
  cost: number;
}

export interface Beam {
  rangeSquared: number;
  cosHalfArc: number;
  damage: number;
  cooldownSeconds: number;
}

export interface Rates {
  config: DuelConfig;
  dt: number;
  regen: number;
  energyCapacity: number;
  rimRadius: number;
  ramSquared: number;
  hitSquared: number;
  shipStride: number;
  torpedoStride: number;
  blastLifeSeconds: number;
  blastShare: number;
  stormDamage: number;
  strides: Record<Move, Stride>;
  shipSwings: Record<Rotation, Swing>;
  torpedoSwings: Record<Rotation, Swing>;
  beams: Record<Phaser, Beam>;
}

export const ratesOf = oncePer((config: DuelConfig): Rates => {
  const { arena, ship, rotate, phaser, torpedo, blast } = config;
  const dt = config.time.substepSeconds;
  return {
    config,
    dt,
    regen: ship.regenPerSecond * dt,
    energyCapacity: ship.energy,
    rimRadius: arena.radius,
    ramSquared: ship.ramDistance * ship.ramDistance,
    hitSquared: torpedo.hitRadius * torpedo.hitRadius,
    shipStride: ship.speed * dt,
    torpedoStride: torpedo.speed * dt,
    blastLifeSeconds: blast.growSeconds + blast.holdSeconds + blast.fadeSeconds,
    blastShare: dt / blast.fullDamageSeconds,
    stormDamage: stormOf(config).damagePerSecond * dt,
    strides: stridesOf(config),
    shipSwings: swingsOf(rotate.degreesPerSecond, { straight: 0, ...rotate.costPerSecond }, dt),
    torpedoSwings: swingsOf(torpedo.degreesPerSecond, torpedo.burnPerSecond, dt),
    beams: { wide: beamOf(phaser.wide), focused: beamOf(phaser.focused) },
  };
});

function stridesOf({ time, ship, move }: DuelConfig): Record<Move, Stride> {
  const { forward, forwardDiagonal, sideways, backward, backwardDiagonal } = move.costPerSecond;
  const full = ship.speed * time.substepSeconds;
  const slant = full * Math.SQRT1_2;
  const stride = (ahead: number, left: number, costPerSecond: number): Stride => ({
    ahead,
    left,
    cost: costPerSecond * time.substepSeconds,
  });
  return {
    stop: stride(0, 0, 0),
    forward: stride(full, 0, forward),
    forward_left: stride(slant, slant, forwardDiagonal),
    left: stride(0, full, sideways),
    backward_left: stride(-slant, slant, backwardDiagonal),
    backward: stride(-full, 0, backward),
    backward_right: stride(-slant, -slant, backwardDiagonal),
    right: stride(0, -full, sideways),
    forward_right: stride(slant, -slant, forwardDiagonal),
  };
}

function swingsOf(
  degreesPerSecond: Record<"soft" | "hard", number>,
  costPerSecond: Record<"straight" | "soft" | "hard", number>,
  dt: number,
): Record<Rotation, Swing> {
  const swing = (degrees: number, cost: number): Swing => {
    const radians = toRadians(degrees) * dt;
    return { radians, cos: cos(radians), sin: sin(radians), cost: cost * dt };
  };
  return {
    none: swing(0, costPerSecond.straight),
    soft_left: swing(degreesPerSecond.soft, costPerSecond.soft),
    soft_right: swing(-degreesPerSecond.soft, costPerSecond.soft),
    hard_left: swing(degreesPerSecond.hard, costPerSecond.hard),
    hard_right: swing(-degreesPerSecond.hard, costPerSecond.hard),
  };
}

function beamOf({
  range,
  arcDegrees,
  damage,
  cooldownSeconds,
}: DuelConfig["phaser"][Phaser]): Beam {
  const reach = range + EPSILON;
  return {
    rangeSquared: reach * reach,
    cosHalfArc: cos(toRadians(arcDegrees / 2)),
    damage,
    cooldownSeconds,
  };
}
