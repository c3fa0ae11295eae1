export function dot(a: Float64Array, b: Float64Array, from = 0, to = a.length): number {
  let total = 0;
  for (let i = from; i < to; i++) total += a[i] * b[i];
  return total;
}

/** Adds `values`, scaled, to `sums`. */
export function addScaled(
  sums: Float64Array,
  values: Float64Array,
  scale: number,
  from = 0,
  to = sums.length,
): void {
  for (let i = from; i < to; i++) sums[i] += scale * values[i];
}
