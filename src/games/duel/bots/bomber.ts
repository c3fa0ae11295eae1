import { clamp, lengthOf } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { DuelConfig } from "../config.ts";
import type { TorpedoOrder } from "../orders.ts";
import { torpedoCourses, type Waypoint } from "./courses.ts";
import { steer } from "./helm.ts";
import { canLaunch, ownTorpedoes, type DuelBot } from "./tactics.ts";
import { Tracker, type Contact } from "./tracking.ts";

const STYLE = { rangeWeight: 0.2, facingWeight: 15, caution: 1.5, whim: 25 };

/** Stands off and launches torpedoes. One that is about to miss becomes a blast in the way. */
export function bomber(): DuelBot {
  const tracker = new Tracker();
  return (context) => {
    const { state, player, config } = context;
    const ship = state.ships[player];
    const contactFrom = tracker.follow(state.ships[1 - player]);
    const enemy = contactFrom(ship);
    const reach = config.torpedo.speed * config.time.turnSeconds;
    const launches = canLaunch(context) && isWorthALaunch(enemy, reach);
    const spendable = ship.energy - (launches ? config.torpedo.launchCost : 0);
    const { move, rotate } = steer(context, enemy, STYLE, 1.5 * reach, spendable);
    return {
      move,
      rotate,
      weapon: launches ? "torpedo" : "hold",
      torpedoes: ownTorpedoes(context).map((torpedo) =>
        guide(torpedo.id, contactFrom(torpedo), config),
      ),
    };
  };
}

/** A torpedo flies straight for one turn, so the enemy must stay ahead of where it can then steer. */
function isWorthALaunch({ x, y, driftX, driftY }: Contact, reach: number): boolean {
  const ahead = x + driftX;
  return (
    x > 0 &&
    ahead < 2.5 * reach &&
    Math.abs(y + driftY) < Math.max(0.15 * reach, 0.4 * (ahead - reach))
  );
}

function guide(id: number, enemy: Contact, config: DuelConfig): TorpedoOrder {
  const passes = torpedoCourses(config).map(({ steer, waypoints }) => ({
    steer,
    ...closestPass(waypoints, enemy),
  }));
  const [straight] = passes;
  const best = passes.reduce((closest, pass) => (pass.miss < closest.miss ? pass : closest));
  const willMiss = best.miss >= config.torpedo.hitRadius && straight.share < 1;
  if (willMiss && straight.miss < config.blast.radius * 1.5) {
    return { id, detonateAfter: straight.share * config.time.turnSeconds };
  }
  return { id, steer: best.steer };
}

/** How close a course comes to the enemy, and after what share of the turn. */
function closestPass(
  waypoints: readonly Waypoint[],
  enemy: Contact,
): { miss: number; share: number } {
  let from: Point & { share: number } = { x: -enemy.x, y: -enemy.y, share: 0 };
  let closest = { miss: Infinity, share: 0 };
  for (const { x, y, share } of waypoints) {
    const to = {
      x: x - enemy.x - enemy.driftX * share,
      y: y - enemy.y - enemy.driftY * share,
      share,
    };
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = clamp(-(from.x * dx + from.y * dy) / (dx * dx + dy * dy || 1), 0, 1);
    const miss = lengthOf(from.x + along * dx, from.y + along * dy);
    if (miss < closest.miss) closest = { miss, share: share - (1 - along) * (share - from.share) };
    from = to;
  }
  return closest;
}
