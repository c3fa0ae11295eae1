import { positiveAngle, toRadians } from "../../../core/determinism/math.ts";
import { between, type Random } from "../../../core/determinism/random.ts";
import type { DuelConfig } from "../config.ts";
import type { DuelShip, DuelState } from "../state.ts";

/** Each ship is the other's half turn about the centre, so that neither seat is favoured. */
export function openingState({ arena, ship }: DuelConfig, random: Random): DuelState {
  const distance = arena.spawnDistance * (1 + arena.spawnDistanceSpread * between(random, -1, 1));
  const offset = toRadians(arena.spawnHeadingSpreadDegrees) * between(random, -1, 1);
  const shipAt = (x: number, heading: number): DuelShip => ({
    x,
    y: 0,
    heading: positiveAngle(heading),
    shields: ship.shields,
    energy: ship.energy,
    phaser: "wide",
    phaserCooldown: 0,
  });
  const ships = [shipAt(-distance / 2, offset), shipAt(distance / 2, Math.PI + offset)];
  return { turn: 0, ships, torpedoes: [], blasts: [] };
}
