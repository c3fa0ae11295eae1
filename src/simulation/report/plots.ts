import { figure } from "../../core/wording.ts";
import { at, brief, labelBeside } from "../../league/reports/chart.ts";
import { colourOf } from "../../league/reports/curves.ts";
import { html, type Content, type Markup } from "../../league/reports/markup.ts";
import { roundLevels, scale, type Scale } from "../../league/reports/scales.ts";
import type { Histogram } from "./histogram.ts";

const MARGIN = { left: 58, right: 22, top: 26, bottom: 46 };
const SIZES = {
  wide: { width: 1080, height: 330 },
  half: { width: 520, height: 268 },
  tall: { width: 520, height: 380 },
};
const PIECES_OF_AN_ORBIT = 24;

export const PLOT_STYLE = `
.charts .wide-plot { grid-column: 1 / -1; }
@media (max-width: 700px) { .wide-plot svg { font-size: 22px; } svg { font-size: 14px; } }
.ledger .card { width: fit-content; min-width: min(100%, 550px); max-width: 100%; }
svg text.start { text-anchor: start; }
svg polyline.thin { stroke-width: 1.4; }
svg rect.bin { fill: var(--line); opacity: .8; }
svg line.mark { stroke: var(--quiet); stroke-dasharray: 4 4; }
svg circle.first { fill: var(--card); stroke: var(--line); stroke-width: 2; }
.species i { display: inline-block; width: 10px; height: 10px; margin-right: 8px; border-radius: 50%; background: var(--line); }
`;

export type Point = readonly [x: number, y: number];

export interface Line {
  label: string;
  colour: number;
  points: Point[];
  /** Half the height of a band around each point. */
  spreads?: number[];
}

interface Axis {
  label: string;
  from: number;
  to: number;
  /** Takes no level between two whole numbers. */
  isWhole?: boolean;
}

interface Frame {
  title: string;
  size: keyof typeof SIZES;
  across: Axis;
  up: Axis;
  legend?: Content;
}

export interface TimePlot {
  title: string;
  unit: string;
  lines: Line[];
  isWide?: boolean;
  /** Ticks to point out. */
  marks?: readonly number[];
}

export function timePlot({ title, unit, lines, isWide, marks = [] }: TimePlot): Markup {
  const ticks = lines.flatMap(({ points }) => points.map(([tick]) => tick));
  const heights = lines.flatMap((line) =>
    [-1, 1].flatMap((side) => edgeOf(line, side).map(([, y]) => y)),
  );
  const across = { ...axisOver("tick", [0, ...ticks]), isWhole: true };
  const up = roundedOut(
    axisOver(unit, lines.some(({ spreads }) => spreads) ? heights : [0, ...heights]),
  );
  const legend = lines.map(
    ({ label, colour }) => html`<span style="${colourOf(colour)}"><i></i>${label}</span>`,
  );
  return plot({ title, size: isWide ? "wide" : "half", across, up, legend }, (x, y) => [
    marks.filter((tick) => tick <= across.to).map((tick) => verticalMark(x(tick), y, up)),
    lines.map((line) => {
      const band = [...edgeOf(line, -1), ...edgeOf(line, 1).reverse()];
      return html`<g style="${colourOf(line.colour)}">
        ${line.spreads ? html`<polygon points="${pathOf(band, x, y)}" />` : ""}
        <polyline class="${isWide ? "" : "thin"}" points="${pathOf(line.points, x, y)}" />
      </g>`;
    }),
  ]);
}

/** One figure against another. The path grows stronger as time goes on. */
export function phasePlot(
  labels: [string, string],
  { points, colour }: Omit<Line, "label">,
): Markup {
  const [across, up] = labels.map((label, i) =>
    roundedOut(
      axisOver(
        label,
        points.map((point) => point[i]),
      ),
    ),
  );
  across.isWhole = up.isWhole = points.flat().every(Number.isInteger);
  const length = Math.ceil(points.length / PIECES_OF_AN_ORBIT);
  const title = `${labels[1]} against ${labels[0]}`;
  return plot({ title, size: "tall", across, up, legend: "from ○ to ●" }, (x, y) => {
    const pieces = Array.from({ length: Math.ceil(points.length / length) }, (_, i) => {
      const path = pathOf(points.slice(i * length, (i + 1) * length + 1), x, y);
      const opacity = figure(0.2 + 0.8 * Math.min(1, ((i + 1) * length) / points.length), 2);
      return html`<polyline class="thin" opacity="${opacity}" points="${path}" />`;
    });
    const dot = ([a, b]: Point, kind: string): Markup =>
      html`<circle class="${kind}" cx="${at(x(a))}" cy="${at(y(b))}" r="5" />`;
    return html`<g style="${colourOf(colour)}"
      >${pieces}${dot(points[0], "first")}${dot(points[points.length - 1], "last")}</g
    >`;
  });
}

export interface HistogramPlot {
  title: string;
  trait: string;
  colour: number;
  /** The mean in tick 0. */
  founders: number;
}

export function histogramPlot(
  { from, width, counts }: Histogram,
  { title, trait, colour, founders }: HistogramPlot,
): Markup {
  const to = from + width * (counts.findLastIndex(Boolean) + 1);
  const across = axisOver(trait, [
    Math.min(from, founders) - width,
    Math.max(to, founders) + width,
  ]);
  const up = roundedOut({ ...axisOver("agents", [0, ...counts]), isWhole: true });
  return plot({ title, size: "half", across, up, legend: "┆ the founders' mean" }, (x, y) => {
    const bars = counts.flatMap((count, i) => {
      const [left, right] = [from + i * width, from + (i + 1) * width];
      if (count === 0) return [];
      return html`<rect
        class="bin"
        x="${at(x(left))}"
        y="${at(y(count))}"
        width="${at(Math.max(2, x(right) - x(left)))}"
        height="${at(y(0) - y(count))}"
        ><title>${count} from ${figure(left, 4)} to ${figure(right, 4)}</title></rect
      >`;
    });
    return [html`<g style="${colourOf(colour)}">${bars}</g>`, verticalMark(x(founders), y, up)];
  });
}

function plot(
  { title, size, across, up, legend = "" }: Frame,
  draw: (x: Scale, y: Scale) => Content,
): Markup {
  const { width, height } = SIZES[size];
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, height - MARGIN.bottom];
  const x = scale(across.from, across.to, left, right);
  const y = scale(up.from, up.to, bottom, MARGIN.top);
  const rules = levelsOn(up).map(
    ({ level, label }) =>
      html`<line
          x1="${left}"
          x2="${right}"
          y1="${at(y(level))}"
          y2="${at(y(level))}"
        />${labelBeside(y(level), label)}`,
  );
  const labels = levelsOn(across).map(
    ({ level, label }) => html`<text x="${at(x(level))}" y="${bottom + 15}">${label}</text>`,
  );
  return html`<figure class="card ${size}-plot">
    <figcaption><b>${title}</b>${legend}</figcaption>
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${title}">
      ${rules}${labels}${draw(x, y)}
      <text class="start" x="${left}" y="11">${up.label}</text>
      <text x="${(left + right) / 2}" y="${height - 9}">${across.label}</text>
    </svg>
  </figure>`;
}

function axisOver(label: string, values: number[]): Axis {
  const finite = values.filter(Number.isFinite);
  const from = finite.reduce((least, value) => Math.min(least, value), finite[0] ?? 0);
  const to = finite.reduce((most, value) => Math.max(most, value), from);
  const isFlat = to - from <= 1e-9 * Math.abs(to);
  return { label, from, to: isFlat ? from + (Math.abs(from) || 1) : to };
}

function roundedOut(axis: Axis): Axis {
  const levels = roundLevels(axis.from, axis.to);
  return { ...axis, from: levels[0], to: levels[levels.length - 1] };
}

function levelsOn({ from, to, isWhole }: Axis): { level: number; label: string }[] {
  const slack = 1e-9 * (to - from);
  const levels = roundLevels(from, to)
    .map((level) => Number(figure(level)))
    .filter(
      (level) =>
        level >= from - slack && level <= to + slack && (!isWhole || Number.isInteger(level)),
    );
  const short = levels.map((level) => brief(level, false));
  const labels = new Set(short).size === short.length ? short : levels.map(String);
  return levels.map((level, i) => ({ level, label: labels[i] }));
}

function edgeOf({ points, spreads }: Line, side: number): Point[] {
  return points.map(([x, y], i) => [x, y + side * (spreads?.[i] ?? 0)]);
}

function pathOf(points: readonly Point[], x: Scale, y: Scale): string {
  const known = points.filter((point) => point.every(Number.isFinite));
  return known.map(([a, b]) => `${at(x(a))},${at(y(b))}`).join(" ");
}

function verticalMark(x: number, y: Scale, { from, to }: Axis): Markup {
  return html`<line
    class="mark"
    x1="${at(x)}"
    x2="${at(x)}"
    y1="${at(y(from))}"
    y2="${at(y(to))}"
  />`;
}
