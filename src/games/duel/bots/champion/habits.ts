// Learns during the match what draws the enemy to a course: a multinomial logit over a few motives.
import { cos, lengthOf, sin } from "../../../../core/determinism/math.ts";
import type { DuelShip } from "../../state.ts";
import type { Mix, Prediction } from "./equilibrium.ts";
import { LAST, type Course } from "./paths.ts";
import type { Situation } from "./payoffs.ts";
import { addTo, dot, normalised, zeros } from "./vectors.ts";

/** More trust wins faster against a simple enemy, but lets a sharp one set traps. */
const TRUST = 0.45;
const LEARNING_RATE = 0.14;
/** A heading that is off by a radian counts as a miss of this distance. */
const HEADING_WEIGHT = 20;

/**
 * The weight of each motive before anything is known. The first five are a course's payoff: on
 * average, at worst, and if we stand still, fly straight on or repeat our last course.
 */
const PRIOR = {
  average: 0.7,
  worst: 0.2,
  againstStill: 0.2,
  againstForward: 0.4,
  againstRepeat: 0.6,
  thrift: 0,
  closing: 0.7,
  facing: 1.1,
  sameMove: 0,
  sameRotation: 0,
};
type Motive = keyof typeof PRIOR;
const MOTIVES = Object.keys(PRIOR) as Motive[];

interface Guess {
  situation: Situation;
  /** By motive, then by course. */
  appeals: number[][];
  chances: Mix;
}

export class Habits {
  private readonly weights = Object.values(PRIOR);
  private latest: Course | undefined;
  private last: Guess | undefined;
  private ownLastCourse = 0;

  /** `payoffs` are the enemy's, by its course and then by ours. */
  predict(situation: Situation, payoffs: number[][]): Prediction {
    if (this.last) this.learn(this.last, situation);
    const motives = this.motivesIn(situation, payoffs);
    const appeals = MOTIVES.map((motive) => standardised(motives[motive]));
    const scores = zeros(payoffs.length);
    appeals.forEach((appeal, i) => addTo(scores, appeal, this.weights[i]));
    const chances = softmax(scores);
    this.last = { situation, appeals, chances };
    return { courses: chances, trust: TRUST };
  }

  private learn({ situation: before, appeals, chances }: Guess, now: Situation): void {
    const taken = courseTaken(before.enemy.courses, now.enemy.ship);
    appeals.forEach((appeal, i) => {
      this.weights[i] += LEARNING_RATE * (appeal[taken] - dot(appeal, chances));
    });
    this.latest = before.enemy.courses[taken];
    this.ownLastCourse = courseTaken(before.own.courses, now.own.ship);
  }

  private motivesIn(
    { own, enemy: { courses } }: Situation,
    payoffs: number[][],
  ): Record<Motive, number[]> {
    const { latest } = this;
    const forward = own.courses.findIndex(({ move }) => move === "forward");
    const ranges = courses.map(({ x, y }) => lengthOf(own.ship.x - x[LAST], own.ship.y - y[LAST]));
    return {
      average: payoffs.map((row) => row.reduce((sum, payoff) => sum + payoff)),
      worst: payoffs.map((row) => Math.min(...row)),
      againstStill: payoffs.map((row) => row[0]),
      againstForward: payoffs.map((row) => row[forward]),
      againstRepeat: payoffs.map((row) => row[this.ownLastCourse]),
      thrift: courses.map(({ energyLeft }) => energyLeft),
      closing: ranges.map((range) => -range),
      facing: courses.map(({ x, y, facingX, facingY }, i) => {
        const ahead =
          (own.ship.x - x[LAST]) * facingX[LAST] + (own.ship.y - y[LAST]) * facingY[LAST];
        return -Math.sqrt(Math.max(0, 1 - ahead / (ranges[i] || 1)));
      }),
      sameMove: courses.map(({ move }) => Number(move === latest?.move)),
      sameRotation: courses.map(({ rotate }) => Number(rotate === latest?.rotate)),
    };
  }
}

/** Orders are not shown, but where a ship ends up gives them away. */
function courseTaken(courses: Course[], ship: DuelShip): number {
  const [aheadX, aheadY] = [cos(ship.heading), sin(ship.heading)];
  const misses = courses.map(
    ({ x, y, facingX, facingY }) =>
      lengthOf(x[LAST] - ship.x, y[LAST] - ship.y) +
      HEADING_WEIGHT * lengthOf(facingX[LAST] - aheadX, facingY[LAST] - aheadY),
  );
  return misses.indexOf(Math.min(...misses));
}

function standardised(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const deviations = values.map((value) => value - mean);
  const spread = Math.sqrt(dot(deviations, deviations) / values.length);
  return deviations.map((deviation) => deviation / (spread + 1e-9));
}

/** With (1 − x/16)⁻¹⁶ for eˣ, since `Math.exp` differs between engines. */
function softmax(scores: number[]): Mix {
  const best = Math.max(...scores);
  return normalised(
    scores.map((score) => {
      let power = 1 / (1 + (best - score) / 16);
      for (let squarings = 0; squarings < 4; squarings++) power *= power;
      return power;
    }),
  );
}
