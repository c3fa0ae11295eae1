import { lengthOf, signedAngle } from "../../../core/determinism/math.ts";
import { pick } from "../../../core/determinism/random.ts";
import { stormOf, type DuelConfig } from "../config.ts";
import { MOVES, ROTATIONS, type DuelOrders } from "../orders.ts";
import { eyeRadius } from "../rules/storm.ts";
import type { DuelState } from "../state.ts";
import { bearingTo, rangeTo } from "../world/geometry.ts";
import type { DuelBot, DuelContext } from "./tactics.ts";

const COURSES: DuelOrders[] = MOVES.flatMap((move) =>
  ROTATIONS.map((rotate) => ({ move, rotate })),
);

const RANDOM_GUESSES = 5;
/** How much its own shields weigh against the enemy's. */
const CAUTION = 1.3;

/** In shield points: for each radian off target, unit of range, unit of energy and so on. */
const WEIGHTS = { aim: 15, range: 0.1, energy: 0.4, storm: 0.3, life: 50, whim: 2 };

/** Guesses what the enemy will do, and plays every answer one turn ahead with `simulate`. */
export function planner(): DuelBot {
  let before: DuelState | undefined;
  return (context) => {
    const { state, player, config, random } = context;
    const latest = before ? lastCourse(context, before) : {};
    const guesses: DuelOrders[] = [latest, bestReply(context), {}];
    for (let i = 0; i < RANDOM_GUESSES; i++) guesses.push(pick(random, COURSES));
    before = state;
    const course = bestOf(COURSES, (course) => {
      const worths = guesses.map((guess) =>
        judge(after(context, state, course, guess), player, config),
      );
      return worths.reduce((sum, worth) => sum + worth) / guesses.length + WEIGHTS.whim * random();
    });
    return { ...course, weapon: "focused" };
  };
}

/** The course that best explains where the enemy is now. */
function lastCourse(context: DuelContext, before: DuelState): DuelOrders {
  const enemy = 1 - context.player;
  const now = context.state.ships[enemy];
  return bestOf(COURSES, (course) => {
    const then = after(context, before, {}, course).ships[enemy];
    return -rangeTo(then, now) - Math.abs(signedAngle(then.heading - now.heading));
  });
}

/** What the enemy should do if we stood still. */
function bestReply(context: DuelContext): DuelOrders {
  const { state, player, config } = context;
  return bestOf(COURSES, (course) => judge(after(context, state, {}, course), 1 - player, config));
}

function after(
  { player, simulate }: DuelContext,
  state: DuelState,
  own: DuelOrders,
  enemy: DuelOrders,
): DuelState {
  return simulate(state, player === 0 ? [own, enemy] : [enemy, own]).state;
}

function judge({ ships, turn }: DuelState, player: number, config: DuelConfig): number {
  const [own, enemy] = [ships[player], ships[1 - player]];
  const offTarget = Math.abs(bearingTo(own, enemy)) - Math.abs(bearingTo(enemy, own)) / 2;
  const offRange = Math.abs(rangeTo(own, enemy) - 0.8 * config.phaser.focused.range);
  const eye = stormOf(config).damagePerSecond > 0 ? eyeRadius(turn + 1, config) : Infinity;
  return (
    CAUTION * own.shields -
    enemy.shields +
    WEIGHTS.life * (Math.sign(own.shields) - Math.sign(enemy.shields)) +
    WEIGHTS.energy * own.energy -
    WEIGHTS.aim * offTarget -
    WEIGHTS.range * offRange -
    WEIGHTS.storm * Math.max(0, lengthOf(own.x, own.y) - eye)
  );
}

function bestOf(courses: DuelOrders[], worthOf: (course: DuelOrders) => number): DuelOrders {
  const worths = courses.map(worthOf);
  return courses[worths.indexOf(Math.max(...worths))];
}
