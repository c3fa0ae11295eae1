import { csvOf } from "../../files/csv.ts";
import type { PlanOf } from "../plan.ts";
import type { Reporter } from "../reporter.ts";
import type { Line } from "../reports/chart.ts";
import { curves } from "../reports/curves.ts";
import { section } from "../reports/frame.ts";
import { html, type Markup } from "../reports/markup.ts";
import { page } from "../reports/page.ts";
import { row, table } from "../reports/table.ts";
import { tuningOf, type TuneSummary } from "./summary.ts";
import { opponentRows, tunedPlayer, tuningText, valueRows } from "./verdict.ts";

export const tuneReporter: Reporter<PlanOf<"tune">, TuneSummary> = {
  summarise: tuningOf,

  csv: ({ ranges, start, best }) =>
    csvOf(ranges.map((range) => ({ ...range, start: start[range.name], best: best[range.name] }))),

  html(summary) {
    const [title, lead] = tuningText(summary);
    const test =
      "The share of the points that each set of values took, on fresh seeds, with its 95% interval.";
    return page({ kind: "Tuning", title, lead, summary }, [
      section(
        "Values",
        html`To play them: <code>${tunedPlayer(summary)}</code>`,
        tableOf(valueRows(summary)),
      ),
      ...(summary.against.length > 0
        ? [section("Final test", test, tableOf(opponentRows(summary)))]
        : []),
      section(
        "The search",
        "The best value is the mean of the later half. A curve that still climbs or falls needs more matches.",
        pathCharts(summary),
      ),
    ]);
  },
};

function tableOf([head, ...rows]: string[][]): Markup {
  return table({ head: row(head), rows: rows.map(row), look: "narrow" });
}

function pathCharts({ ranges, path, best }: TuneSummary): Markup {
  const axis = { key: "step", values: path.map(({ step }) => step) };
  const charts = ranges.map(({ name }) => {
    const line = (label: string, means: number[]): Line => ({
      label,
      estimates: means.map((mean) => ({ mean, low: null, high: null })),
    });
    const course = path.map(({ values }) => values[name]);
    const lines = [
      line("search", course),
      line("best", Array<number>(path.length).fill(best[name])),
    ];
    return curves({ title: name, axis, isShare: false, isZoomed: true, lines });
  });
  return html`<div class="charts">${charts}</div>`;
}
