import type { PlanOf } from "../plan.ts";
import type { Reporter } from "../reporter.ts";
import type { Line } from "../reports/chart.ts";
import { curves, MOST_CURVES } from "../reports/curves.ts";
import { section } from "../reports/frame.ts";
import { heatMap } from "../reports/heat-map.ts";
import { html, type Markup } from "../reports/markup.ts";
import { page, replayLink } from "../reports/page.ts";
import { table } from "../reports/table.ts";
import { measure, type SweepPoint, type SweepSummary } from "./measure.ts";
import { pointsCsv, simulationTables } from "./tables.ts";
import { measuresOf, type Measure, type Topic } from "./topic.ts";
import {
  forfeitsAt,
  pointTableOf,
  shortKey,
  sweepText,
  topicsOf,
  type PointTable,
} from "./topics.ts";

const NOTES = {
  traits: "Of those alive at the end. A seed in which a species died out does not count for it.",
  outcomes: "Means over the seeds. The bands are 95% intervals.",
  energy: "The mean flow of energy in one run, by cause. What is spent is negative.",
  table: "Means with their 95% intervals.",
};

export const sweepReporter: Reporter<PlanOf<"sweep">, SweepSummary> = {
  summarise: measure,
  csv: pointsCsv,
  tables: simulationTables,

  html(summary) {
    const { axes, entrants } = summary;
    const { outcomes, traits, energy, species } = topicsOf(summary);
    const names = entrants.map(({ name }) => name).join(" against ");
    const title = `${names || summary.game} by ${axes.map(({ key }) => shortKey(key, axes)).join(" and ")}`;
    const charts = axes.length > 1 ? gridCharts : lineCharts;
    const byPoint = pointTableOf(summary, [...outcomes, ...traits], species);
    return page({ kind: "Sweep", title, lead: sweepText(summary), summary }, [
      ...(traits.length > 0
        ? [section("Traits", NOTES.traits, charts(summary, traits, true))]
        : []),
      section("Outcomes", NOTES.outcomes, charts(summary, outcomes)),
      section("Energy ledger", NOTES.energy, charts(summary, energy)),
      section("Every point", NOTES.table, pointTable(byPoint)),
    ]);
  },
};

function lineOf(each: Measure, label: string, points: readonly SweepPoint[]): Line {
  return {
    label,
    estimates: points.map((point) => each.of(point)),
    forfeits: each.isCount ? undefined : points.map(forfeitsAt),
  };
}

function lineCharts(
  { axes: [axis], points }: SweepSummary,
  topics: Topic[],
  isZoomed = false,
): Markup {
  const charts = topics.map(({ title, measures }) => {
    const lines = measures.map((each) => lineOf(each, each.label, points));
    // A legend needs two lines, and one player's forfeits must still say whose they are.
    const heading = measures.length > 1 ? title : measures[0].title;
    return curves({ title: heading, axis, isShare: measures[0].isShare, isZoomed, lines });
  });
  return html`<div class="charts">${charts}</div>`;
}

/** The first axis runs across. Each combination of the others is a row, and a curve. */
function gridCharts({ axes, points }: SweepSummary, topics: Topic[], isZoomed = false): Markup {
  const [axis, ...others] = axes;
  const width = axis.values.length;
  const rows = Array.from({ length: points.length / width }, (_, row) =>
    points.slice(row * width, (row + 1) * width),
  );
  const labelOf = ([{ values }]: SweepPoint[]): string =>
    others.map(({ key }) => values[key]).join(", ");
  const linesTitle = others.map(({ key }) => shortKey(key, axes)).join(", ");
  const measures = measuresOf(topics).filter((each) => points.some((point) => each.of(point)));
  const charts = measures.map((each) => {
    const lines = rows.map((row) => lineOf(each, labelOf(row), row));
    const chart = { title: each.title, axis, isShare: each.isShare, isZoomed, lines, linesTitle };
    return html`${heatMap(chart)}${rows.length <= MOST_CURVES ? curves(chart) : ""}`;
  });
  return html`<div class="charts">${charts}</div>`;
}

function pointTable({ keys, figures, points }: PointTable): Markup {
  const row = (i: number, replay?: string): Markup =>
    html`<tr>
      ${keys.map((cells) => html`<th>${cells[i]}</th>`)}
      ${figures.map((cells) => html`<td>${cells[i]}</td>`)}
      <td>${replay ? replayLink(replay, "watch") : ""}</td>
    </tr>`;
  return table({ head: row(0), rows: points.map(({ replay }, i) => row(i + 1, replay)) });
}
