// One turn as a game of two sides who choose at once.
import type { DuelConfig } from "../../config.ts";
import type { DuelShip, DuelState } from "../../state.ts";
import { gunOf, rammingOn, scorchOn, stormOn, type Gun } from "./gunnery.ts";
import { aimWorth, energyWorth, outlook, rangeWorth, roomWorth } from "./judgement.ts";
import { coursesOf, LAST, nearestRange, offTarget, rangeAt, type Course } from "./paths.ts";
import type { Move } from "../../orders.ts";

export interface Side {
  player: number;
  ship: DuelShip;
  gun: Gun;
  courses: Course[];
  /** By course: the shields that blasts and the storm leave, and the worth of energy and room. */
  shields: number[];
  assets: number[];
}

export interface Situation {
  state: DuelState;
  config: DuelConfig;
  own: Side;
  enemy: Side;
  /** The most by which the range can change between two samples. */
  closingPerSample: number;
  /** After this one. */
  turnsLeft: number;
}

export function sideOf(
  state: DuelState,
  player: number,
  moves: readonly Move[],
  config: DuelConfig,
): Side {
  const ship = state.ships[player];
  const courses = coursesOf(ship, moves, config);
  const harmOn = (course: Course): number =>
    state.blasts.reduce(
      (sum, blast) => sum + scorchOn(course, blast, config),
      stormOn(course, state.turn, config),
    );
  return {
    player,
    ship,
    gun: gunOf(ship, config),
    courses,
    shields: courses.map((course) => ship.shields - harmOn(course)),
    assets: courses.map(
      (course) => energyWorth(course.energyLeft) + roomWorth(course, state.turn, config),
    ),
  };
}

/** The outlook after each own course (a row) has met each of the enemy's (a column). */
export function payoffsOf(situation: Situation): number[][] {
  const { own, enemy } = situation;
  return own.courses.map((_, row) =>
    enemy.courses.map((_, column) => payoffOf(situation, row, column)),
  );
}

function payoffOf(situation: Situation, row: number, column: number): number {
  const { own, enemy, config, turnsLeft } = situation;
  const ours = own.courses[row];
  const theirs = enemy.courses[column];
  let ownShields = own.shields[row];
  let enemyShields = enemy.shields[column];

  const nearest = nearestRange(ours, theirs, situation.closingPerSample);
  if (nearest <= Math.max(config.phaser.wide.range, config.phaser.focused.range)) {
    const dealt = own.gun(ours, theirs, enemyShields);
    const taken = enemy.gun(theirs, ours, ownShields);
    if (Math.min(dealt.fatalSeconds, taken.fatalSeconds) < Infinity) {
      return dealt.fatalSeconds === taken.fatalSeconds
        ? 0
        : Math.sign(taken.fatalSeconds - dealt.fatalSeconds);
    }
    const ramming = rammingOn(ours, theirs, nearest, config);
    ownShields -= taken.damage + ramming;
    enemyShields -= dealt.damage + ramming;
  }
  if (ownShields <= 0 || enemyShields <= 0)
    return Number(ownShields > 0) - Number(enemyShields > 0);

  const lead = ownShields - enemyShields;
  const position =
    turnsLeft > 0
      ? own.assets[row] - enemy.assets[column] + stanceOf(situation, ours, theirs, lead)
      : 0;
  return outlook(lead + position, ownShields + enemyShields, turnsLeft);
}

/** Who has the better aim, and whether the range suits us. */
function stanceOf(
  { own, enemy, config }: Situation,
  ours: Course,
  theirs: Course,
  lead: number,
): number {
  const range = rangeAt(LAST, ours, theirs);
  return (
    aimWorth(own.ship.phaser, range, offTarget(ours, theirs, range), config) -
    aimWorth(enemy.ship.phaser, range, offTarget(theirs, ours, range), config) +
    rangeWorth(range, lead)
  );
}
