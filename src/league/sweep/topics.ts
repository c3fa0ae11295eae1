// A sweep's figures as people read them, whatever the game: in the terminal, the CSV and the report.
import { plural } from "../../core/wording.ts";
import { grouped } from "../reports/figures.ts";
import type { Estimate } from "../statistics/intervals.ts";
import type { SweepPlayer, SweepPoint, SweepSummary } from "./measure.ts";

const LONGEST_KEY = 24;

export interface Measure {
  /** Stands alone, as a column's title. */
  title: string;
  /** Tells it from the others in its topic. */
  label: string;
  isShare: boolean;
  of(point: SweepPoint): Estimate | undefined;
}

/** Measures that belong on one chart. */
export interface Topic {
  title: string;
  measures: Measure[];
}

export function topicsOf(summary: SweepSummary): { outcomes: Topic[]; energy: Topic[] } {
  const sample = summary.points.find(({ seeds }) => seeds > 0);
  if (!sample) return { outcomes: [], energy: [] };
  if (!sample.players) return simulationTopics(sample);
  const names = sample.players.map(({ name }) => name);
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
  return {
    // A player alone has nobody to beat.
    outcomes: [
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

export function sweepText({ entrants, points, seeds, ticks, matches }: SweepSummary): string {
  const grid = `${plural(points.length, "point")} on the same ${plural(seeds, "seed")}`;
  if (entrants.length > 0) return `${grid}, in every seating: ${grouped(matches)} matches.`;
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
