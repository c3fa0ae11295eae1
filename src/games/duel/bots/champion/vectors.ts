export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

export function dot(values: readonly number[], weights: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * weights[i];
  return sum;
}

export function addTo(sums: number[], values: readonly number[], weight: number): void {
  if (weight === 0) return;
  for (let i = 0; i < values.length; i++) sums[i] += weight * values[i];
}

export function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}
