// A feature together with the way to read it, so that names and numbers cannot fall out of step.
import { clamp } from "./determinism/math.ts";
import type { Feature } from "./encoding.ts";

export interface Gauge<Subject> extends Feature {
  read(subject: Subject): number;
}

/** From 0 to 1. */
export function share<Subject>(name: string, read: (subject: Subject) => number): Gauge<Subject> {
  return { name, min: 0, max: 1, read };
}

/** From −1 to 1. */
export function signed<Subject>(name: string, read: (subject: Subject) => number): Gauge<Subject> {
  return { name, min: -1, max: 1, read };
}

export function featuresOf(gauges: readonly Feature[], prefix = ""): Feature[] {
  return gauges.map(({ name, min, max }) => ({ name: prefix + name, min, max }));
}

/** Adds each reading, cut to its bounds. A subject that is not there reads 0 throughout. */
export function addReadings<Subject>(
  readings: number[],
  gauges: readonly Gauge<Subject>[],
  subject: Subject | undefined,
): void {
  for (const gauge of gauges) {
    readings.push(subject === undefined ? 0 : clamp(gauge.read(subject), gauge.min, gauge.max));
  }
}

/** 0 where there is no whole, as in an empty world. */
export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

/** Brings any amount between −1 and 1, and `typical` to a half, so that no scale is cut off. */
export function squashed(amount: number, typical: number): number {
  return ratio(amount, Math.abs(amount) + typical);
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}
