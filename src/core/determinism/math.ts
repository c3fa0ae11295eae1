// Trigonometry from + − × ÷ and sqrt alone, which every engine rounds alike. Math's own
// functions differ in their last bits between engines, and so would a replay.

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;

// π/2 in three parts. The first two are short enough that a multiple of them is exact.
const QUARTER_TURN_HIGH = 1.5707963109016418;
const QUARTER_TURN_MIDDLE = 1.5893254712295857e-8;
const QUARTER_TURN_LOW = 6.123233995736766e-17;
const LARGEST_EXACT_ANGLE = 1e8;

/** Within 1e-14 of `Math.sin` for angles up to 1e8 radians. */
export function sin(radians: number): number {
  return sineAhead(radians, 0);
}

/** Within 1e-14 of `Math.cos` for angles up to 1e8 radians. */
export function cos(radians: number): number {
  return sineAhead(radians, 1);
}

function sineAhead(radians: number, quarterTurns: number): number {
  const angle = Math.abs(radians) > LARGEST_EXACT_ANGLE ? radians % TAU : radians;
  const n = Math.floor(angle / QUARTER_TURN + 0.5);
  const rest = angle - n * QUARTER_TURN_HIGH - n * QUARTER_TURN_MIDDLE - n * QUARTER_TURN_LOW;
  const quadrant = (n + quarterTurns) & 3;
  const value = quadrant & 1 ? cosineSeries(rest) : sineSeries(rest);
  return quadrant & 2 ? -value : value;
}

function sineSeries(x: number): number {
  const q = x * x;
  const tail = 1 / 362880 - q * (1 / 39916800 - q * (1 / 6227020800 - q * (1 / 1307674368000)));
  return x - x * q * (1 / 6 - q * (1 / 120 - q * (1 / 5040 - q * tail)));
}

function cosineSeries(x: number): number {
  const q = x * x;
  const tail = 1 / 3628800 - q * (1 / 479001600 - q * (1 / 87178291200 - q * (1 / 20922789888000)));
  return 1 - q * (1 / 2 - q * (1 / 24 - q * (1 / 720 - q * (1 / 40320 - q * tail))));
}

/**
 * The angle of (x, y) in [−π, π], within 1e-14 of `Math.atan2`, and 0 for the zero vector.
 * It reads −0 as 0: JSON does too, and a restored world must go on like the original.
 */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const across = Math.abs(x);
  const up = Math.abs(y);
  const acute = up > across ? QUARTER_TURN - arctangent(across / up) : arctangent(up / across);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}

/** For slopes from 0 to 1. Halving the angle twice makes the series converge in ten terms. */
function arctangent(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const q = x * x;
  const tail = 1 / 13 - q * (1 / 15 - q * (1 / 17 - q * (1 / 19 - q * (1 / 21))));
  return (
    4 * (x - x * q * (1 / 3 - q * (1 / 5 - q * (1 / 7 - q * (1 / 9 - q * (1 / 11 - q * tail))))))
  );
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

/** The same direction in [0, 2π). */
export function positiveAngle(radians: number): number {
  if (radians >= 0 && radians < TAU) return radians;
  const rest = radians % TAU;
  return rest < 0 ? (rest + TAU) % TAU : rest;
}

/** The same direction in [−π, π]. */
export function signedAngle(radians: number): number {
  if (Math.abs(radians) <= Math.PI) return radians;
  const rest = positiveAngle(radians);
  return rest > Math.PI ? rest - TAU : rest;
}
