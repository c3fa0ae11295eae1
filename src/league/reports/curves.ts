import type { Estimate } from "../statistics/intervals.ts";
import { at, brief, figure, labelBeside, labelsAcross, PLOT, type Chart } from "./chart.ts";
import { estimateText } from "./figures.ts";
import { html, type Markup } from "./markup.ts";

/** The style has this many colours. */
export const MOST_CURVES = 8;

const MOST_DOTS = 60;
const INSET = 10;

interface Mark {
  x: number;
  value: string;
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
  const drawn = lines.map(({ label, estimates }, line) => {
    const nudge = isNumeric ? 0 : (line - (lines.length - 1) / 2) * 12;
    const marks = estimates
      .flatMap((estimate, i) =>
        estimate ? { x: xs[i] + nudge, value: String(axis.values[i]), estimate } : [],
      )
      .sort((a, b) => a.x - b.x);
    const dots =
      marks.length > MOST_DOTS && isNumeric
        ? []
        : marks.map((mark) => dot(mark, y, label, isShare));
    return html`<g style="${colourOf(line)}"
      >${isNumeric ? curve(marks, y) : whiskers(marks, y)}${dots}</g
    >`;
  });
  const keys = lines.map(
    ({ label }, line) => html`<span style="${colourOf(line)}"><i></i>${label}</span>`,
  );
  const labels = labelsAcross(xs.map((x, i) => ({ x, label: String(axis.values[i]) })));
  return figure(chart, lines.length > 1 ? [linesTitle, keys] : "", [rules, labels, drawn]);
}

type Scale = (value: number) => number;

function scale(least: number, most: number, from: number, to: number): Scale {
  return (value) => from + ((value - least) / (most - least)) * (to - from);
}

/** Round levels from 0 that take in every interval. */
function levelsFor({ lines }: Chart): number[] {
  const ends = lines
    .flatMap(({ estimates }) => estimates)
    .flatMap((each) => (each ? [each.low ?? each.mean, each.high ?? each.mean] : []));
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  if (least === most) return [0, 1];
  const rough = (most - least) / 5;
  const unit = Number(`1e${Math.floor(Math.log10(rough))}`);
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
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

function dot({ x, value, estimate }: Mark, y: Scale, label: string, isShare: boolean): Markup {
  const tip = `${label} at ${value}: ${estimateText(estimate, isShare)}`;
  return html`<circle cx="${at(x)}" cy="${at(y(estimate.mean))}" r="3"
    ><title>${tip}</title></circle
  >`;
}

function colourOf(line: number): string {
  return `--line:var(--c${line % MOST_CURVES})`;
}
