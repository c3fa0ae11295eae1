// Regret matching+ (Tammelin, 2014): each choice leans towards the options that it wishes it had
// taken, and the average of its play approaches a mix that no enemy can exploit.
import type { Option } from "./torpedoes.ts";
import { addTo, dot, normalised, zeros } from "./vectors.ts";

const ROUNDS = 40;

/** A chance for each option. */
export type Mix = number[];

export interface Team {
  /** By own course, then by the other team's. */
  payoffs: number[][];
  weapons: Option[][];
}

export interface Strategy {
  course: Mix;
  weapons: Mix[];
}

/** The enemy is taken to follow `courses` with the chance `trust`, and else to do its worst. */
export interface Prediction {
  courses: Mix;
  trust: number;
}

class Learner {
  mix: Mix;
  private readonly regrets: number[];
  private readonly sum: number[];

  constructor(options: number) {
    this.regrets = zeros(options);
    this.sum = zeros(options);
    this.mix = normalised(this.regrets);
  }

  learn(worths: number[], weight: number): void {
    const expected = dot(worths, this.mix);
    for (let i = 0; i < worths.length; i++) {
      this.regrets[i] = Math.max(0, this.regrets[i] + worths[i] - expected);
    }
    this.mix = normalised(this.regrets);
    addTo(this.sum, this.mix, weight);
  }

  average(): Mix {
    return normalised(this.sum);
  }
}

/** One learner for the course, and one for each torpedo. */
class Crew {
  readonly helm: Learner;
  readonly gunners: Learner[];

  constructor(readonly team: Team) {
    this.helm = new Learner(team.payoffs.length);
    this.gunners = team.weapons.map((options) => new Learner(options.length));
  }

  learn(rival: Crew, rivalCourses: Mix, weight: number): void {
    const worths = zeros(this.helm.mix.length);
    for (let course = 0; course < rivalCourses.length; course++) {
      if (rivalCourses[course] > 0)
        addTo(worths, rival.team.payoffs[course], -rivalCourses[course]);
    }
    this.addWeapons(worths, "byOwner", 1);
    rival.addWeapons(worths, "byTarget", -1);
    this.helm.learn(worths, weight);
    this.team.weapons.forEach((options, i) => {
      const worthOf = ({ byOwner, byTarget }: Option): number =>
        dot(byOwner, this.helm.mix) + dot(byTarget, rivalCourses);
      this.gunners[i].learn(options.map(worthOf), weight);
    });
  }

  private addWeapons(worths: number[], effect: "byOwner" | "byTarget", sign: number): void {
    this.team.weapons.forEach((options, i) => {
      options.forEach((option, k) => addTo(worths, option[effect], sign * this.gunners[i].mix[k]));
    });
  }
}

/** Later rounds count for more in the average, which makes it settle sooner. */
export function solve(own: Team, enemy: Team, { courses, trust }: Prediction): Strategy {
  const [us, them] = [new Crew(own), new Crew(enemy)];
  for (let round = 1; round <= ROUNDS; round++) {
    const expected = them.helm.mix.map((chance, i) => chance + trust * (courses[i] - chance));
    us.learn(them, expected, round * round);
    them.learn(us, us.helm.mix, round * round);
  }
  return { course: us.helm.average(), weapons: us.gunners.map((gunner) => gunner.average()) };
}
