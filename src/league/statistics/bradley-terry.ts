// The Bradley-Terry model: a beats b with the chance 1 / (1 + e^(strength b − strength a)).

/** All the matches between two entrants. A draw is half a point. */
export interface Meeting {
  a: number;
  b: number;
  matches: number;
  pointsOfA: number;
}

/** The weak prior: everyone has also drawn this many matches with an entrant of strength 0. */
const PRIOR_MATCHES = 1;
/** After a step this short, the next would be about its square. */
const SETTLED = 1e-6;
const MOST_STEPS = 200;
/** Newton's method can overshoot where the likelihood is nearly flat. */
const LONGEST_STEP = 0.75;

/** The likeliest strengths, by Newton's method. The answer is the same from any `start`. */
export function fitStrengths(meetings: readonly Meeting[], start: readonly number[]): number[] {
  const strengths = [...start];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const step = newtonStep(meetings, strengths);
    const length = Math.max(...step.map(Math.abs));
    addScaled(strengths, step, Math.min(1, LONGEST_STEP / length));
    if (length < SETTLED) break;
  }
  return strengths;
}

function newtonStep(meetings: readonly Meeting[], strengths: number[]): number[] {
  const againstPrior = strengths.map(chanceOf);
  const slope = againstPrior.map((chance) => PRIOR_MATCHES * (0.5 - chance));
  const ownCurvature = againstPrior.map((chance) => PRIOR_MATCHES * chance * (1 - chance));
  const curvature = meetings.map(({ a, b, matches, pointsOfA }) => {
    const chance = chanceOf(strengths[a] - strengths[b]);
    slope[a] += pointsOfA - matches * chance;
    slope[b] -= pointsOfA - matches * chance;
    return matches * chance * (1 - chance);
  });
  return solve(slope, (direction) => {
    const product = direction.map((value, i) => value * ownCurvature[i]);
    for (let i = 0; i < meetings.length; i++) {
      const { a, b } = meetings[i];
      const pull = curvature[i] * (direction[a] - direction[b]);
      product[a] += pull;
      product[b] -= pull;
    }
    return product;
  });
}

/** Conjugate gradients: finds x with `times(x)` near `target`, and never builds the matrix. */
function solve(target: number[], times: (x: number[]) => number[]): number[] {
  const x = target.map(() => 0);
  const residual = target.slice();
  let direction = target.slice();
  let size = dot(residual, residual);
  const goal = size * 1e-8;
  for (let steps = 0; steps < 2 * target.length && size > goal; steps++) {
    const product = times(direction);
    const length = size / dot(direction, product);
    addScaled(x, direction, length);
    addScaled(residual, product, -length);
    const shrinkage = dot(residual, residual) / size;
    direction = direction.map((value, i) => residual[i] + shrinkage * value);
    size *= shrinkage;
  }
  return x;
}

function chanceOf(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

function dot(a: number[], b: number[]): number {
  return a.reduce((total, value, i) => total + value * b[i], 0);
}

function addScaled(to: number[], values: number[], scale: number): void {
  for (let i = 0; i < to.length; i++) to[i] += scale * values[i];
}
