// From + − × ÷ alone, so that a policy picks the same action in every JavaScript engine.

/** Below e to the minus this, nothing is left beside a 1. */
const FARTHEST = 40;
/** The series converges fast for so small a part of x, and squaring brings back the whole. */
const HALVINGS = 7;

/** e^−x for any x from 0, within 1e-13. */
export function decay(x: number): number {
  if (x > FARTHEST) return 0;
  const q = x / (1 << HALVINGS);
  const tail = 1 / 24 - q * (1 / 120 - q * (1 / 720 - q * (1 / 5040 - q * (1 / 40320))));
  let value = 1 - q * (1 - q * (1 / 2 - q * (1 / 6 - q * tail)));
  for (let i = 0; i < HALVINGS; i++) value *= value;
  return value;
}

/** Within 1e-13 of `Math.tanh`. */
export function tanh(x: number): number {
  const rest = decay(2 * Math.abs(x));
  return (x < 0 ? rest - 1 : 1 - rest) / (1 + rest);
}
