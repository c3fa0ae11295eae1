import { join } from "node:path";
import type { SweepResult } from "../../league/sweep/sweep.ts";
import { RUNS_FILE, SERIES_FILE } from "../../league/sweep/tables.ts";
import type { Topic } from "../../league/sweep/topic.ts";
import { pointTableOf, sweepText, topicsOf, type PointTable } from "../../league/sweep/topics.ts";
import { table } from "../print.ts";

const WIDTH = 120;

export function describeSweep(result: SweepResult): string[] {
  if (result.matches === 0) return [sweepText(result)];
  const { outcomes, traits, energy, species } = topicsOf(result);
  const flows = energy.filter(({ measures }) =>
    measures.some((each) => result.points.some((point) => each.of(point)?.mean)),
  );
  const part = (heading: string, topics: Topic[]): string[] =>
    topics.length > 0 ? [heading, ...tablesOf(pointTableOf(result, topics, species))] : [];
  return [
    `${sweepText(result)} Means, with 95% intervals.`,
    ...tablesOf(pointTableOf(result, outcomes, species)),
    ...part("Traits of those alive at the end.", traits),
    ...part("Energy by cause; what is spent is negative.", flows),
    ...describeTables(result),
  ];
}

/** In as many tables as it takes to fit a terminal. */
function tablesOf({ keys, figures }: PointTable): string[] {
  const widthOf = (columns: string[][]): number =>
    columns.reduce((width, cells) => width + 2 + Math.max(...cells.map(({ length }) => length)), 0);
  const tables: string[][][] = [];
  for (const column of figures) {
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

function describeTables({ out, entrants, every }: SweepResult): string[] {
  if (out === null || entrants.length > 0) return [];
  const overTime = every === null ? "" : `, and ${join(out, SERIES_FILE)} has them over time`;
  return [`${join(out, RUNS_FILE)} has a row for each point, seed and species${overTime}.`];
}
