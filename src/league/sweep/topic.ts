// A sweep's figures as people read them, whatever the game: in the terminal, the CSV and the report.
import { estimateText, grouped } from "../reports/figures.ts";
import type { Estimate } from "../statistics/intervals.ts";
import type { SweepPoint } from "./measure.ts";

export interface Measure {
  /** Stands alone, as a column's title. */
  title: string;
  /** Tells it from the others in its topic. */
  label: string;
  /** The game's own name for it: a cause in the ledger, or a figure of the census. */
  key?: string;
  isShare: boolean;
  /** A total, which has no interval. */
  isCount?: boolean;
  of(point: SweepPoint): Estimate | undefined;
}

/** Measures that belong on one chart. */
export interface Topic {
  title: string;
  measures: Measure[];
}

export interface Topics {
  outcomes: Topic[];
  traits: Topic[];
  energy: Topic[];
  /** If there are several. Each topic then has a measure for each of them. */
  species: string[];
  /** The CSV's columns: those that the first release could have, and those that have come since. */
  columns: { first: Measure[]; later: Measure[] };
}

export function measuresOf(topics: readonly Topic[]): Measure[] {
  return topics.flatMap(({ measures }) => measures);
}

export function single(title: string, of: Measure["of"], isShare = false): Topic {
  return { title, measures: [{ title, label: title.toLowerCase(), isShare, of }] };
}

export function measureText(measure: Measure, point: SweepPoint): string {
  const estimate = measure.of(point);
  return estimate && measure.isCount
    ? grouped(estimate.mean)
    : estimateText(estimate, measure.isShare);
}

/** Every key that any of these has, in the order in which they first come. */
export function keysOf(records: readonly (object | undefined)[]): string[] {
  return [...new Set(records.flatMap((record) => Object.keys(record ?? {})))];
}

/** meanEnergy becomes "Mean energy". */
export function titleOf(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
