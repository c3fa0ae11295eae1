// The Bradley-Terry model: a beats b with the chance 1 / (1 + e^(strength b − strength a)).
import { Cholesky } from "./cholesky.ts";
import { addScaled, dot } from "./vectors.ts";

/** All that the model needs to know. A field of 250 has 31,125 meetings, so they are columns. */
export interface Results {
  /** By meeting: its two entrants, and how many matches they played. */
  a: Int32Array;
  b: Int32Array;
  matches: Float64Array;
  /** By entrant, from all its meetings. A draw is half a point. */
  points: Float64Array;
}

/** Gives the step at whose end a slope would be level, if the curvature were the same all the way. */
type Curvature = (slope: Float64Array) => Float64Array;

/** The weak prior: everyone has also drawn this many matches with an entrant of strength 0. */
const PRIOR_MATCHES = 1;
/** A rating's last digit is 6e-4 in strength. */
const SETTLED = 1e-7;
const MOST_STEPS = 200;
/** A step can overshoot where the likelihood is nearly flat. */
const LONGEST_STEP = 0.75;
/** Past this many steps, a refit gives up the curvature of the first fit. */
const STEPS_PER_CURVATURE = 24;

/** The likeliest strengths for some results, from which those for similar results follow quickly. */
export class Fit {
  readonly strengths: Float64Array;
  private readonly curvature: Curvature;

  constructor(results: Results) {
    this.strengths = results.points.map(() => 0);
    newton(results, this.strengths);
    this.curvature = curvatureAt(results, this.strengths);
  }

  /** Gives what a fit of their own would give. */
  refit(results: Results): Float64Array {
    const strengths = this.strengths.slice();
    if (!quasiNewton(results, strengths, this.curvature)) newton(results, strengths);
    return strengths;
  }

  /** Of each strength less the mean of them all, as the likelihood's curvature has it. */
  standardErrors(): Float64Array {
    const { strengths } = this;
    return strengths.map((_, entrant) => {
      const contrast = strengths.map((_, i) => Number(i === entrant) - 1 / strengths.length);
      return Math.sqrt(dot(contrast, this.curvature(contrast)));
    });
  }
}

function newton(results: Results, strengths: Float64Array): void {
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const step = curvatureAt(results, strengths)(slopeAt(results, strengths));
    if (take(step, strengths) < SETTLED) return;
  }
}

/** What one step showed of the curvature: how far it went, and how much the slope fell. */
interface Secant {
  step: Float64Array;
  fall: Float64Array;
  weight: number;
}

/** The BFGS method, which corrects a known curvature as it goes. False if it does not settle. */
function quasiNewton(results: Results, strengths: Float64Array, curvature: Curvature): boolean {
  const secants: Secant[] = [];
  let slope = slopeAt(results, strengths);
  while (secants.length < STEPS_PER_CURVATURE) {
    const step = correctedStep(slope, curvature, secants);
    if (take(step, strengths) < SETTLED) return true;
    const fall = slope;
    slope = slopeAt(results, strengths);
    addScaled(fall, slope, -1);
    secants.push({ step, fall, weight: 1 / dot(step, fall) });
  }
  return false;
}

/** Nocedal's two-loop recursion. */
function correctedStep(slope: Float64Array, curvature: Curvature, secants: Secant[]): Float64Array {
  const target = slope.slice();
  const shares = secants.toReversed().map(({ step, fall, weight }) => {
    const share = weight * dot(step, target);
    addScaled(target, fall, -share);
    return share;
  });
  const next = curvature(target);
  for (const [i, { step, fall, weight }] of secants.entries())
    addScaled(next, step, shares[secants.length - 1 - i] - weight * dot(fall, next));
  return next;
}

/** Shortens the step if it must, takes it, and gives the length that it had. */
function take(step: Float64Array, strengths: Float64Array): number {
  const length = step.reduce((longest, value) => Math.max(longest, Math.abs(value)), 0);
  if (length > LONGEST_STEP) addScaled(step, step, LONGEST_STEP / length - 1);
  addScaled(strengths, step, 1);
  return length;
}

/** Of the log-likelihood: each entrant's points, less those that its strength would bring. */
function slopeAt({ a, b, matches, points }: Results, strengths: Float64Array): Float64Array {
  const odds = strengths.map(Math.exp);
  const slope = odds.map((own, i) => points[i] + PRIOR_MATCHES * (0.5 - own / (own + 1)));
  for (let i = 0; i < matches.length;) {
    // An entrant's meetings mostly follow each other, and its sum is quicker kept in a variable.
    const first = a[i];
    const own = odds[first];
    let expected = 0;
    for (; i < matches.length && a[i] === first; i++) {
      const second = b[i];
      const perOdds = matches[i] / (own + odds[second]);
      expected += perOdds * own;
      slope[second] -= perOdds * odds[second];
    }
    slope[first] -= expected;
  }
  return slope;
}

/** The matrix lists the entrants backwards: with a gauntlet's host last, its factor stays sparse. */
function curvatureAt({ a, b, matches }: Results, strengths: Float64Array): Curvature {
  const varianceAt = (lead: number): number => 1 / (2 + 2 * Math.cosh(lead));
  const rows = Array.from(strengths.toReversed(), (strength, i) =>
    new Float64Array(i + 1).fill(PRIOR_MATCHES * varianceAt(strength), i),
  );
  for (let i = 0; i < matches.length; i++) {
    const row = rows.length - 1 - Math.min(a[i], b[i]);
    const column = rows.length - 1 - Math.max(a[i], b[i]);
    const variance = matches[i] * varianceAt(strengths[a[i]] - strengths[b[i]]);
    rows[row][row] += variance;
    rows[column][column] += variance;
    rows[row][column] -= variance;
  }
  const factors = new Cholesky(rows);
  return (slope) => factors.solve(slope.toReversed()).reverse();
}
