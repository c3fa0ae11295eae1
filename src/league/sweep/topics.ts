import { plural } from "../../core/wording.ts";
import { grouped } from "../reports/figures.ts";
import { abbreviator } from "../reports/names.ts";
import { sum } from "../statistics/pairs.ts";
import { matchTopics } from "./match-topics.ts";
import type { SweepPoint, SweepSummary } from "./measure.ts";
import { simulationTopics } from "./simulation-topics.ts";
import { measuresOf, measureText, type Topic, type Topics } from "./topic.ts";

const LONGEST_KEY = 24;
const LONGEST_NAME = 24;

/** The players' names are cut to `longestName` letters. */
export function topicsOf(summary: SweepSummary, longestName = LONGEST_NAME): Topics {
  const names = summary.entrants.map(({ name }) => name);
  const hasMatches = summary.points.some(({ players }) => players);
  return hasMatches
    ? matchTopics(summary, abbreviator(names, longestName))
    : simulationTopics(summary);
}

/** A table by its columns, each of which begins with its title. */
export interface PointTable {
  /** What each row is about: its point's values, and its species if there are several. */
  keys: string[][];
  figures: string[][];
  /** By row. */
  points: SweepPoint[];
}

export function pointTableOf(
  { axes, points }: SweepSummary,
  topics: readonly Topic[],
  species: readonly string[],
): PointTable {
  const perPoint = Math.max(1, species.length);
  const rows = points.flatMap((point) => Array<SweepPoint>(perPoint).fill(point));
  const keys = axes.map(({ key }) => [
    shortKey(key, axes),
    ...rows.map(({ values }) => String(values[key])),
  ]);
  const columns =
    species.length > 0
      ? topics
      : measuresOf(topics).map((each) => ({ title: each.title, measures: [each] }));
  return {
    keys: species.length > 0 ? [...keys, ["Species", ...points.flatMap(() => species)]] : keys,
    figures: columns.map(({ title, measures }) => [
      title,
      ...rows.map((point, row) => measureText(measures[row % perPoint], point)),
    ]),
    points: rows,
  };
}

export function forfeitsAt({ players = [] }: SweepPoint): number {
  return sum(players.map(({ forfeits }) => forfeits));
}

export function sweepText({ entrants, points, seeds, ticks, matches }: SweepSummary): string {
  const grid = `${plural(points.length, "point")} on the same ${plural(seeds, "seed")}`;
  const spoilt = points.filter((point) => forfeitsAt(point) > 0).length;
  const caveat =
    spoilt > 0
      ? ` At ${plural(spoilt, "point")} a player forfeited, so the figures there show that fault as well as the setting.`
      : "";
  if (entrants.length > 0)
    return `${grid}, in every seating: ${grouped(matches)} matches.${caveat}`;
  return `${grid}: ${grouped(matches)} simulations${ticks === null ? "" : ` of ${grouped(ticks)} ticks`}.`;
}

/** A long key goes by its last part, unless another ends alike. */
export function shortKey(key: string, axes: SweepSummary["axes"]): string {
  const ending = key.slice(key.lastIndexOf("."));
  const isDistinct = axes.filter((axis) => axis.key.endsWith(ending)).length === 1;
  return key.length > LONGEST_KEY && key.includes(".") && isDistinct ? ending.slice(1) : key;
}
