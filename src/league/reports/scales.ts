export type Scale = (value: number) => number;

export function scale(least: number, most: number, from: number, to: number): Scale {
  return (value) => from + ((value - least) / (most - least)) * (to - from);
}

/** About five round levels that take in the whole range. */
export function roundLevels(least: number, most: number): number[] {
  if (least === most) return [least, least + 1];
  const rough = (most - least) / 5;
  const unit = Number(`1e${Math.floor(Math.log10(rough))}`);
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}
