// A sweep's figures as people read them, whatever the game: in the terminal, the CSV and the report.
import { plural } from "../../core/wording.ts";
import { estimateText, grouped } from "../reports/figures.ts";
import type { Estimate } from "../statistics/intervals.ts";
import { sum } from "../statistics/pairs.ts";
import type { SweepPlayer, SweepPoint, SweepSummary } from "./measure.ts";

const LONGEST_KEY = 24;

export interface Measure {
  /** Stands alone, as a column's title. */
  title: string;
  /** Tells it from the others in its topic. */
  label: string;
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
  energy: Topic[];
  /** By player. They are among the outcomes too, once anybody has forfeited. */
  forfeits: Measure[];
}

/** `show` gives a player's name as the titles are to have it. */
export function topicsOf(summary: SweepSummary, show = (name: string) => name): Topics {
  const sample = summary.points.find(({ seeds }) => seeds > 0);
  if (!sample) return { outcomes: [], energy: [], forfeits: [] };
  if (!sample.players) return { ...simulationTopics(sample), forfeits: [] };
  const names = sample.players.map(({ name }) => show(name));
  const byPlayer = (
    what: string,
    of: (player: SweepPlayer) => Estimate,
    isShare = false,
  ): Measure[] =>
    names.map((name, i) => ({
      title: `${name} ${what}`,
      label: name,
      isShare,
      of: ({ players }) => players && of(players[i]),
    }));
  const wins = byPlayer("wins", ({ winRate }) => winRate, true);
  const draws = single("Draws", ({ draws }) => draws, true).measures;
  const forfeits = byPlayer("forfeits", ({ forfeits: mean }) => ({
    mean,
    low: null,
    high: null,
  })).map((each) => ({ ...each, isCount: true }));
  return {
    forfeits,
    // A player alone has nobody to beat.
    outcomes: [
      ...(summary.firstForfeits.length > 0 ? [{ title: "Forfeits", measures: forfeits }] : []),
      ...(names.length > 1 ? [{ title: "Win rate", measures: [...wins, ...draws] }] : []),
      single("Turns", ({ turns }) => turns),
      { title: "Score", measures: byPlayer("score", ({ score }) => score) },
    ],
    energy: Object.keys(sample.players[0].ledger).map((cause) => ({
      title: titleOf(cause),
      measures: byPlayer(cause, ({ ledger }) => ledger[cause]),
    })),
  };
}

export function measuresOf(topics: readonly Topic[]): Measure[] {
  return topics.flatMap(({ measures }) => measures);
}

export function measureText(measure: Measure, point: SweepPoint): string {
  const estimate = measure.of(point);
  return estimate && measure.isCount
    ? grouped(estimate.mean)
    : estimateText(estimate, measure.isShare);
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

function simulationTopics(sample: SweepPoint): { outcomes: Topic[]; energy: Topic[] } {
  const isTold = (name: string): boolean => !!sample.survival && ["alive", "dead"].includes(name);
  const figures = Object.keys(sample.census ?? {}).filter((name) => !isTold(name));
  return {
    outcomes: [
      ...(sample.survival ? [single("Survival", ({ survival }) => survival, true)] : []),
      ...figures.map((name) => single(titleOf(name), ({ census }) => census?.[name])),
    ],
    energy: Object.keys(sample.ledger ?? {}).map((cause) =>
      single(titleOf(cause), ({ ledger }) => ledger?.[cause]),
    ),
  };
}

function single(title: string, of: Measure["of"], isShare = false): Topic {
  return { title, measures: [{ title, label: title.toLowerCase(), isShare, of }] };
}

/** meanEnergy becomes "Mean energy". */
function titleOf(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
