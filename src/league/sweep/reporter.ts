import { csvOf, type CsvCell } from "../../files/csv.ts";
import type { PlanOf } from "../plan.ts";
import type { Reporter } from "../reporter.ts";
import { curves, MOST_CURVES } from "../reports/curves.ts";
import { section } from "../reports/frame.ts";
import { heatMap } from "../reports/heat-map.ts";
import { html, type Markup } from "../reports/markup.ts";
import { abbreviator } from "../reports/names.ts";
import { page, replayLink } from "../reports/page.ts";
import { measure, type SweepPoint, type SweepSummary } from "./measure.ts";
import {
  forfeitsAt,
  measuresOf,
  measureText,
  shortKey,
  sweepText,
  topicsOf,
  type Measure,
  type Topic,
} from "./topics.ts";

const LONGEST_NAME = 24;

export const sweepReporter: Reporter<PlanOf<"sweep">, SweepSummary> = {
  summarise: measure,

  csv(summary) {
    const { outcomes, energy, forfeits } = topicsOf(summary);
    // The first release's columns keep their places.
    const means = measuresOf([...outcomes, ...energy]).filter(({ isCount }) => !isCount);
    const measures = [...means, ...forfeits];
    return csvOf(
      summary.points.map((point) => ({
        ...point.values,
        seeds: point.seeds,
        ...Object.fromEntries(measures.flatMap((each) => csvCells(each, point))),
      })),
    );
  },

  html(summary) {
    const { axes, entrants } = summary;
    const short = abbreviator(
      entrants.map(({ name }) => name),
      LONGEST_NAME,
    );
    const { outcomes, energy } = topicsOf(summary, short);
    const names = entrants.map(({ name }) => name).join(" against ");
    const title = `${names || summary.game} by ${axes.map(({ key }) => shortKey(key, axes)).join(" and ")}`;
    const ledgerNote = "The mean flow of energy in one run, by cause. What is spent is negative.";
    const charts = axes.length > 1 ? gridCharts : lineCharts;
    return page({ kind: "Sweep", title, lead: sweepText(summary), summary }, [
      section(
        "Outcomes",
        "Means over the seeds. The bands are 95% intervals.",
        charts(summary, outcomes),
      ),
      section("Energy ledger", ledgerNote, charts(summary, energy)),
      section(
        "Every point",
        "Means with their 95% intervals.",
        pointTable(summary, measuresOf(outcomes)),
      ),
    ]);
  },
};

function csvCells(each: Measure, point: SweepPoint): [string, CsvCell][] {
  const { mean = null, low = null, high = null } = each.of(point) ?? {};
  if (each.isCount) return [[each.title, mean]];
  return [
    [each.title, mean],
    [`${each.title} low`, low],
    [`${each.title} high`, high],
  ];
}

function lineCharts({ axes: [axis], points }: SweepSummary, topics: Topic[]): Markup {
  const charts = topics.map(({ title, measures }) => {
    const lines = measures.map((each) => ({
      label: each.label,
      estimates: points.map((point) => each.of(point)),
      forfeits: each.isCount ? undefined : points.map(forfeitsAt),
    }));
    return curves({ title, axis, isShare: measures[0].isShare, lines });
  });
  return html`<div class="charts">${charts}</div>`;
}

/** The first axis runs across. Each combination of the others is a row, and a curve. */
function gridCharts({ axes, points }: SweepSummary, topics: Topic[]): Markup {
  const [axis, ...others] = axes;
  const width = axis.values.length;
  const rows = Array.from({ length: points.length / width }, (_, row) =>
    points.slice(row * width, (row + 1) * width),
  );
  const charts = measuresOf(topics).map((each) => {
    const lines = rows.map((row) => ({
      label: others.map(({ key }) => row[0].values[key]).join(", "),
      estimates: row.map((point) => each.of(point)),
      forfeits: each.isCount ? undefined : row.map(forfeitsAt),
    }));
    const linesTitle = others.map(({ key }) => shortKey(key, axes)).join(", ");
    const chart = { title: each.title, axis, isShare: each.isShare, lines, linesTitle };
    return html`${heatMap(chart)}${rows.length <= MOST_CURVES ? curves(chart) : ""}`;
  });
  return html`<div class="charts">${charts}</div>`;
}

function pointTable({ axes, points }: SweepSummary, measures: Measure[]): Markup {
  const rows = points.map(
    (point) =>
      html`<tr>
        ${axes.map(({ key }) => html`<th>${point.values[key]}</th>`)}
        ${measures.map((each) => html`<td>${measureText(each, point)}</td>`)}
        <td>${point.replay ? replayLink(point.replay, "watch") : ""}</td>
      </tr>`,
  );
  return html`<div class="card">
    <table>
      <thead>
        <tr>
          ${axes.map(({ key }) => html`<th>${shortKey(key, axes)}</th>`)}
          ${measures.map(({ title }) => html`<td>${title}</td>`)}
          <td></td>
        </tr>
      </thead>
      ${rows}
    </table>
  </div>`;
}
