import { cos, sin } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { DuelShip } from "../state.ts";

type Body = Point & { heading: number };

/** The enemy as one body sees it, with +x straight ahead. `drift` is its likely move this turn. */
export interface Contact extends Point {
  driftX: number;
  driftY: number;
  facingX: number;
  facingY: number;
}

/** Remembers the enemy's last place, and expects it to move the same way again. */
export class Tracker {
  private enemy: DuelShip | undefined;
  private drift: Point = { x: 0, y: 0 };

  follow(enemy: DuelShip): (from: Body) => Contact {
    const last = this.enemy ?? enemy;
    this.drift = { x: enemy.x - last.x, y: enemy.y - last.y };
    this.enemy = enemy;
    return (from) => {
      const { x, y } = seenFrom(from, enemy);
      const drift = seenFrom({ x: 0, y: 0, heading: from.heading }, this.drift);
      const facing = enemy.heading - from.heading;
      return { x, y, driftX: drift.x, driftY: drift.y, facingX: cos(facing), facingY: sin(facing) };
    };
  }
}

export function seenFrom(body: Body, point: Point): Point {
  const [dx, dy] = [point.x - body.x, point.y - body.y];
  const [c, s] = [cos(body.heading), sin(body.heading)];
  return { x: dx * c + dy * s, y: dy * c - dx * s };
}
