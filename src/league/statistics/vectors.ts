/** Keeps two sums, so that no addition need wait for the one before it. */
export function dot(a: Float64Array, b: Float64Array, from = 0, to = a.length): number {
  let even = 0;
  let odd = 0;
  let i = from;
  for (; i + 1 < to; i += 2) {
    even += a[i] * b[i];
    odd += a[i + 1] * b[i + 1];
  }
  return even + odd + (i < to ? a[i] * b[i] : 0);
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
