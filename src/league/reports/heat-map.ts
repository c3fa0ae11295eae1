import {
  at,
  brief,
  figure,
  labelBeside,
  labelsAcross,
  leftOf,
  PLOT,
  tipOf,
  type Chart,
} from "./chart.ts";
import { percent } from "./figures.ts";
import { html, type Markup } from "./markup.ts";

/** The room that a figure or a label needs. */
const TEXT = { width: 32, height: 15 };
const MARK_RADIUS = 3;

/** A row for each line, from the bottom up. The sign picks a cell's hue, and the size its strength. */
export function heatMap(chart: Chart): Markup {
  const { axis, lines, linesTitle = "", isShare } = chart;
  const left = leftOf(lines.map(({ label }) => label));
  const width = (PLOT.right - left) / axis.values.length;
  const height = (PLOT.bottom - PLOT.top) / lines.length;
  const { levels, colourOf } = paletteFor(chart);
  const hasRoom = width >= TEXT.width && height >= TEXT.height;
  const rows = lines.map((line, row) => {
    const y = PLOT.bottom - (row + 1) * height;
    const cells = line.estimates.map((estimate, column) => {
      if (!estimate) return "";
      const x = left + column * width;
      const tip = tipOf(chart, line, column, `${axis.values[column]}, ${line.label}`);
      const value = html`<text class="value" x="${at(x + width / 2)}" y="${at(y + height / 2)}"
        >${brief(estimate.mean, isShare)}</text
      >`;
      const mark = html`<circle
        class="forfeit"
        cx="${at(x + width - Math.min(7, width / 2))}"
        cy="${at(y + Math.min(7, height / 2))}"
        r="${MARK_RADIUS}"
      />`;
      return html`<rect
          x="${at(x)}"
          y="${at(y)}"
          width="${at(width)}"
          height="${at(height)}"
          style="${colourOf(estimate.mean)}"
          ><title>${tip}</title></rect
        >${hasRoom ? value : ""}${line.forfeits?.[column] ? mark : ""}`;
    });
    const isLabelled = row % Math.ceil(TEXT.height / height) === 0;
    return [cells, isLabelled ? labelBeside(y + height / 2, line.label, left) : ""];
  });
  const labels = labelsAcross(
    axis.values.map((value, i) => ({ x: left + (i + 0.5) * width, label: String(value) })),
  );
  const key = levels.map(
    (level) =>
      html`<span><i class="swatch" style="${colourOf(level)}"></i>${brief(level, isShare)}</span>`,
  );
  return figure(chart, [html`<span>rows: ${linesTitle}</span>`, key], [rows, labels]);
}

/** The key shows `levels` in the cells' own colours, so it holds on a light page and on a dark one. */
function paletteFor({ lines, isShare }: Chart): {
  levels: number[];
  colourOf: (value: number) => string;
} {
  const means = lines.flatMap(({ estimates }) => estimates.flatMap((each) => each?.mean ?? []));
  const [least, most] =
    isShare || means.length === 0 ? [0, 1] : [Math.min(...means), Math.max(...means)];
  const nearestToZero = Math.min(Math.max(0, least), most);
  const reach = Math.max(most - nearestToZero, nearestToZero - least) || 1;
  return {
    levels: [...new Set([least, nearestToZero, most])],
    colourOf: (value) =>
      `--hue:var(--${value < 0 ? "minus" : "plus"});--heat:${percent(Math.abs(value - nearestToZero) / reach)}`,
  };
}
