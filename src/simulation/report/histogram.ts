import type { World } from "../../core/world.ts";

const BINS = 24;

/** Bin `i` counts the values from `from + i × width` up to the next. */
export interface Histogram {
  from: number;
  width: number;
  counts: number[];
}

/** A trait's values among the living of a species. Nothing, if there are none. */
export function histogramOf(world: World, species: string, trait: string): Histogram | undefined {
  function* values(): Generator<number> {
    for (const individual of world.individuals() ?? []) {
      const value = individual[`traits.${trait}`];
      if (individual.species === species && typeof value === "number") yield value;
    }
  }
  let [least, most] = [Infinity, -Infinity];
  for (const value of values()) [least, most] = [Math.min(least, value), Math.max(most, value)];
  if (least > most) return undefined;
  const width = (most - least || Math.abs(most) || 1) / BINS;
  const from = least === most ? least - width / 2 : least;
  const counts = new Array<number>(BINS).fill(0);
  for (const value of values()) counts[Math.min(BINS - 1, Math.floor((value - from) / width))]++;
  return { from, width, counts };
}
