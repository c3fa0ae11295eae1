// Chooses a move and a rotation by looking along every course for shots given and taken.
import { lengthOf } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { DuelOrders } from "../orders.ts";
import { ratesOf, type Beam } from "../world/rates.ts";
import { shipCourses, type ShipCourse } from "./courses.ts";
import type { DuelContext } from "./tactics.ts";
import { seenFrom, type Contact } from "./tracking.ts";

/** A bot's taste in fights. The weights are in shield points. */
export interface Style {
  /** The price of each unit by which it ends a turn off the range that it wants. */
  rangeWeight: number;
  /** The worth of ending a turn facing the enemy. */
  facingWeight: number;
  /** How much a shot taken weighs against a shot given. */
  caution: number;
  /** The most that whim adds to a course. Without any, two like bots mirror each other to a draw. */
  whim: number;
}

interface Situation {
  style: Style;
  wantedRange: number;
  enemy: Contact;
  ownBeam: Beam;
  enemyBeam: Beam;
  blasts: { at: Point; damage: number }[];
  blastRadius: number;
}

export function steer(
  context: DuelContext,
  enemy: Contact,
  style: Style,
  wantedRange: number,
  spendable: number,
): DuelOrders {
  const { state, player, config, random } = context;
  const ship = state.ships[player];
  const { beams } = ratesOf(config);
  const situation: Situation = {
    style,
    wantedRange,
    enemy,
    ownBeam: beams[ship.phaser],
    enemyBeam: beams[state.ships[1 - player].phaser],
    blasts: [],
    blastRadius: config.blast.radius,
  };
  // With `map`, the list would come in four kinds, and the engine would compile `worthOf` for each.
  for (const blast of state.blasts)
    situation.blasts.push({ at: seenFrom(ship, blast), damage: blast.damage });
  const budget = spendable + config.ship.regenPerSecond * config.time.turnSeconds;
  const energyPrice = 10 / (10 + spendable);
  const courses = shipCourses(config);
  let [best, bestWorth] = [courses[0], -Infinity];
  for (const course of courses) {
    if (course.energyCost > budget) continue;
    const worth =
      worthOf(course, situation) - energyPrice * course.energyCost + style.whim * random();
    if (worth > bestWorth) [best, bestWorth] = [course, worth];
  }
  return { move: best.move, rotate: best.rotate };
}

function worthOf({ waypoints }: ShipCourse, situation: Situation): number {
  const { style, wantedRange, enemy, ownBeam, enemyBeam, blasts } = situation;
  const reachSquared = Math.max(ownBeam.rangeSquared, enemyBeam.rangeSquared);
  let worth = 0;
  for (let i = 0; i < waypoints.length; i++) {
    const at = waypoints[i];
    const dx = enemy.x + enemy.driftX * at.share - at.x;
    const dy = enemy.y + enemy.driftY * at.share - at.y;
    const range = lengthOf(dx, dy);
    const ahead = dx * at.facingX + dy * at.facingY;
    if (range * range <= reachSquared) {
      const exposure = -(dx * enemy.facingX + dy * enemy.facingY) / (range || 1);
      const given = damageOf(ownBeam, range, ahead / (range || 1));
      worth += given - style.caution * damageOf(enemyBeam, range, exposure);
    }
    if (blasts.length > 0) worth -= scorchAt(at, situation) / waypoints.length;
    if (at.share < 1) continue;
    // The chord between the heading and the enemy, unlike the cosine, still tells 2° from 6°.
    const offTarget = Math.sqrt(Math.max(0, 2 - 2 * (ahead / (range || 1))));
    worth -= style.facingWeight * offTarget + style.rangeWeight * Math.abs(range - wantedRange);
  }
  return worth;
}

function damageOf(beam: Beam, range: number, cosBearing: number): number {
  return range * range <= beam.rangeSquared && cosBearing >= beam.cosHalfArc ? beam.damage : 0;
}

function scorchAt(at: Point, { blasts, blastRadius }: Situation): number {
  let damage = 0;
  for (const blast of blasts) {
    if (lengthOf(blast.at.x - at.x, blast.at.y - at.y) < blastRadius) damage += blast.damage;
  }
  return damage;
}
