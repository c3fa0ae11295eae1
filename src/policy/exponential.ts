// From + − × ÷ alone, so that a policy picks the same action in every JavaScript engine.

/** Below e to the minus this, nothing is left beside a 1. */
const FARTHEST = 40;
const HALVINGS = 6;
const SERIES_TERMS = 16;

/** e^−x for any x from 0, within 1e-13. */
export function decay(x: number): number {
  if (x > FARTHEST) return 0;
  const small = x / (1 << HALVINGS);
  let value = 1;
  for (let term = SERIES_TERMS; term > 0; term--) value = 1 - (value * small) / term;
  for (let i = 0; i < HALVINGS; i++) value *= value;
  return value;
}

/** Within 1e-13 of `Math.tanh`. */
export function tanh(x: number): number {
  const rest = decay(2 * Math.abs(x));
  return (x < 0 ? rest - 1 : 1 - rest) / (1 + rest);
}
