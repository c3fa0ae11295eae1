import { abbreviator } from "../../league/reports/names.ts";
import type { SweepSummary } from "../../league/sweep/measure.ts";
import {
  measuresOf,
  measureText,
  shortKey,
  sweepText,
  topicsOf,
  type Measure,
} from "../../league/sweep/topics.ts";
import { table } from "../print.ts";

const WIDTH = 120;
const LONGEST_NAME = 24;

export function describeSweep(summary: SweepSummary): string[] {
  const names = summary.entrants.map(({ name }) => name);
  const { outcomes, energy } = topicsOf(summary, abbreviator(names, LONGEST_NAME));
  if (outcomes.length === 0) return [sweepText(summary)];
  const flows = measuresOf(energy).filter((each) =>
    summary.points.some((point) => each.of(point)?.mean),
  );
  return [
    `${sweepText(summary)} Means, with 95% intervals.`,
    ...tablesOf(summary, measuresOf(outcomes)),
    ...(flows.length > 0
      ? ["Energy by cause; what is spent is negative.", ...tablesOf(summary, flows)]
      : []),
  ];
}

/** A row for each point, in as many tables as it takes to fit a terminal. */
function tablesOf({ axes, points }: SweepSummary, measures: Measure[]): string[] {
  const keys = axes.map(({ key }) => [
    shortKey(key, axes),
    ...points.map(({ values }) => String(values[key])),
  ]);
  const widthOf = (columns: string[][]): number =>
    columns.reduce((width, cells) => width + 2 + Math.max(...cells.map(({ length }) => length)), 0);
  const tables: string[][][] = [];
  for (const each of measures) {
    const column = [each.title, ...points.map((point) => measureText(each, point))];
    const last = tables.at(-1);
    if (last && widthOf([...last, column]) <= WIDTH) last.push(column);
    else tables.push([...keys, column]);
  }
  return tables.map((columns) =>
    table(
      keys[0].map((_, row) => columns.map((cells) => cells[row])),
      keys.length,
    ),
  );
}
