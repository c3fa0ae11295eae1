import type { Estimate } from "../statistics/intervals.ts";
import { at, brief, figure, labelBeside, labelsAcross, PLOT, tipOf, type Chart } from "./chart.ts";
import { html, type Markup } from "./markup.ts";
import { roundLevels, scale, type Scale } from "./scales.ts";

/** The style has this many colours. */
export const MOST_CURVES = 8;

const MOST_DOTS = 60;
const INSET = 10;

interface Mark {
  x: number;
  tip: string;
  hasForfeits: boolean;
  estimate: Estimate;
}

/** Means with their intervals: curves with bands along numbers, and whiskers over named values. */
export function curves(chart: Chart): Markup {
  const { axis, lines, linesTitle = "", isShare } = chart;
  const numbers = axis.values.filter((value) => typeof value === "number");
  const isNumeric = numbers.length === axis.values.length && numbers.length > 1;
  const slot = (PLOT.right - PLOT.left) / axis.values.length;
  const xs = isNumeric
    ? numbers.map(
        scale(Math.min(...numbers), Math.max(...numbers), PLOT.left + INSET, PLOT.right - INSET),
      )
    : axis.values.map((_, i) => PLOT.left + (i + 0.5) * slot);
  const levels = isShare ? [0, 0.25, 0.5, 0.75, 1] : levelsFor(chart);
  const y = scale(levels[0], levels[levels.length - 1], PLOT.bottom, PLOT.top);
  const rules = levels.map(
    (level) =>
      html`<line x1="${PLOT.left}" x2="${PLOT.right}" y1="${at(y(level))}" y2="${at(y(level))}" />
        ${labelBeside(y(level), brief(level, isShare))}`,
  );
  const drawn = lines.map((own, line) => {
    const nudge = isNumeric ? 0 : (line - (lines.length - 1) / 2) * 12;
    const marks = own.estimates
      .flatMap((estimate, i): Mark[] => {
        const tip = tipOf(chart, own, i, `${own.label} at ${axis.values[i]}`);
        return estimate
          ? [{ x: xs[i] + nudge, tip, hasForfeits: Boolean(own.forfeits?.[i]), estimate }]
          : [];
      })
      .sort((a, b) => a.x - b.x);
    const isCrowded = marks.length > MOST_DOTS && isNumeric;
    const dots = marks
      .filter(({ hasForfeits }) => hasForfeits || !isCrowded)
      .map((mark) => dot(mark, y));
    return html`<g style="${colourOf(line)}"
      >${isNumeric ? curve(marks, y) : whiskers(marks, y)}${dots}</g
    >`;
  });
  const keys = lines.map(({ label, estimates }, line) =>
    estimates.some(Boolean)
      ? html`<span style="${colourOf(line)}"><i></i><bdi>${label}</bdi></span>`
      : "",
  );
  const labels = labelsAcross(xs.map((x, i) => ({ x, label: String(axis.values[i]) })));
  return figure(
    chart,
    lines.length > 1 ? [linesTitle && html`<span>${linesTitle}</span>`, keys] : "",
    [rules, labels, drawn],
  );
}

/** Round levels that take in every interval. */
function levelsFor({ lines, isZoomed }: Chart): number[] {
  const ends = lines
    .flatMap(({ estimates }) => estimates)
    .flatMap((each) => (each ? [each.low ?? each.mean, each.high ?? each.mean] : []));
  if (!isZoomed || ends.length === 0) ends.push(0);
  return roundLevels(Math.min(...ends), Math.max(...ends));
}

function curve(marks: Mark[], y: Scale): Markup {
  const path = (part: keyof Estimate): string[] =>
    marks.map(({ x, estimate }) => `${at(x)},${at(y(estimate[part] ?? estimate.mean))}`);
  return html`<polygon points="${[...path("low"), ...path("high").reverse()].join(" ")}" />
    <polyline points="${path("mean").join(" ")}" />`;
}

function whiskers(marks: Mark[], y: Scale): Markup[] {
  return marks.map(({ x, estimate: { mean, low, high } }) => {
    const [from, to] = [low, high].map((end) => at(y(end ?? mean)));
    return html`<line class="whisker" x1="${at(x)}" x2="${at(x)}" y1="${from}" y2="${to}" />`;
  });
}

function dot({ x, tip, hasForfeits, estimate }: Mark, y: Scale): Markup {
  const look = hasForfeits ? html`class="forfeit" r="4.5"` : html`r="3"`;
  return html`<circle cx="${at(x)}" cy="${at(y(estimate.mean))}" ${look}
    ><title>${tip}</title></circle
  >`;
}

export function colourOf(line: number): string {
  return `--line:var(--c${line % MOST_CURVES})`;
}
