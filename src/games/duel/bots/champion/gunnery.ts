// What a phaser, a torpedo or a blast does to a ship on a given course.
import { clamp, lengthOf } from "../../../../core/determinism/math.ts";
import { stormOf, type DuelConfig } from "../../config.ts";
import { blastRadius } from "../../rules/blasts.ts";
import { eyeRadius } from "../../rules/storm.ts";
import type { DuelBlast, DuelShip } from "../../state.ts";
import { ratesOf } from "../../world/rates.ts";
import { LAST, type Path } from "./paths.ts";

export interface Volley {
  damage: number;
  /** When the target is destroyed, in seconds; never, if it lives. */
  fatalSeconds: number;
}

export const NO_VOLLEY: Volley = { damage: 0, fatalSeconds: Infinity };

export type Gun = (from: Path, to: Path, targetShields: number) => Volley;

export function gunOf(ship: DuelShip, config: DuelConfig): Gun {
  const { beams, dt } = ratesOf(config);
  const { rangeSquared, cosHalfArc, damage: shot, cooldownSeconds } = beams[ship.phaser];
  const sampleSeconds = config.time.turnSeconds / LAST;
  const reloadSeconds = Math.max(cooldownSeconds, dt);
  return (from, to, targetShields) => {
    let damage = 0;
    let readySeconds = ship.phaserCooldown;
    for (let sample = 1; sample <= LAST; sample++) {
      const dx = to.x[sample] - from.x[sample];
      const dy = to.y[sample] - from.y[sample];
      const squared = dx * dx + dy * dy;
      const seconds = sample * sampleSeconds;
      if (squared > rangeSquared || readySeconds > seconds) continue;
      const ahead = dx * from.facingX[sample] + dy * from.facingY[sample];
      const inArc = ahead >= Math.sqrt(squared) * cosHalfArc;
      // A narrow beam can sweep right across its target between two samples.
      if (!inArc && (ahead <= 0 || portOf(sample, from, to) * portOf(sample - 1, from, to) > 0))
        continue;
      const firedSeconds = Math.max(readySeconds, seconds - sampleSeconds / 2);
      const shots = 1 + Math.floor((seconds - firedSeconds) / reloadSeconds);
      damage += shots * shot;
      if (damage >= targetShields) return { damage, fatalSeconds: firedSeconds };
      readySeconds = firedSeconds + shots * reloadSeconds;
    }
    return damage === 0 ? NO_VOLLEY : { damage, fatalSeconds: Infinity };
  };
}

/** How far the target lies to the left of the line of fire. */
function portOf(sample: number, from: Path, to: Path): number {
  const dx = to.x[sample] - from.x[sample];
  const dy = to.y[sample] - from.y[sample];
  return dy * from.facingX[sample] - dx * from.facingY[sample];
}

/** The first sample by which a torpedo has come within `radius` of its target, if any. */
export function impactSample(torpedo: Path, target: Path, radius: number): number {
  let fromX = target.x[0] - torpedo.x[0];
  let fromY = target.y[0] - torpedo.y[0];
  for (let sample = 1; sample <= LAST; sample++) {
    const dx = target.x[sample] - torpedo.x[sample] - fromX;
    const dy = target.y[sample] - torpedo.y[sample] - fromY;
    const along = clamp(-(fromX * dx + fromY * dy) / (dx * dx + dy * dy || 1), 0, 1);
    const missX = fromX + along * dx;
    const missY = fromY + along * dy;
    if (missX * missX + missY * missY < radius * radius) return sample;
    fromX += dx;
    fromY += dy;
  }
  return Infinity;
}

export function rammingOn(a: Path, b: Path, nearest: number, { ship }: DuelConfig): number {
  return nearest < ship.ramDistance && impactSample(a, b, ship.ramDistance) <= LAST
    ? ship.ramDamage
    : 0;
}

/** A blast that is yet to go off has a negative age. */
export function scorchOn(path: Path, blast: DuelBlast, config: DuelConfig): number {
  const sampleSeconds = config.time.turnSeconds / LAST;
  let samples = 0;
  for (let sample = 1; sample <= LAST; sample++) {
    const range = lengthOf(path.x[sample] - blast.x, path.y[sample] - blast.y);
    if (range >= config.blast.radius) continue;
    if (range >= blastRadius(blast.age + sample * sampleSeconds, config.blast)) continue;
    // One that ends the turn inside still has to fly out.
    samples += sample === LAST ? 1 + LAST / 5 : 1;
  }
  return (blast.damage * samples * sampleSeconds) / config.blast.fullDamageSeconds;
}

export function stormOn(path: Path, turn: number, config: DuelConfig): number {
  if (stormOf(config).damagePerSecond === 0) return 0;
  let samples = 0;
  for (let sample = 1; sample <= LAST; sample++) {
    if (lengthOf(path.x[sample], path.y[sample]) > eyeRadius(turn + sample / LAST, config))
      samples++;
  }
  return (stormOf(config).damagePerSecond * config.time.turnSeconds * samples) / LAST;
}
