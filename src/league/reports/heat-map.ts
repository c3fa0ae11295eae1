import { at, brief, figure, labelBeside, labelsAcross, leftOf, PLOT, type Chart } from "./chart.ts";
import { estimateText, percent } from "./figures.ts";
import { html, type Markup } from "./markup.ts";

/** The room that a figure or a label needs. */
const TEXT = { width: 32, height: 15 };

/** A row for each line, from the bottom up. The farther a mean is from 0, the deeper its colour. */
export function heatMap(chart: Chart): Markup {
  const { axis, lines, linesTitle = "", isShare } = chart;
  const left = leftOf(lines.map(({ label }) => label));
  const width = (PLOT.right - left) / axis.values.length;
  const height = (PLOT.bottom - PLOT.top) / lines.length;
  const sizes = lines.flatMap(({ estimates }) =>
    estimates.flatMap((each) => (each ? Math.abs(each.mean) : [])),
  );
  const [least, most] = isShare ? [0, 1] : [Math.min(...sizes), Math.max(...sizes)];
  const hasRoom = width >= TEXT.width && height >= TEXT.height;
  const rows = lines.map(({ label, estimates }, row) => {
    const y = PLOT.bottom - (row + 1) * height;
    const cells = estimates.map((estimate, column) => {
      if (!estimate) return "";
      const x = left + column * width;
      const heat = percent((Math.abs(estimate.mean) - least) / (most - least || 1));
      const tip = `${axis.values[column]}, ${label}: ${estimateText(estimate, isShare)}`;
      const value = html`<text class="value" x="${at(x + width / 2)}" y="${at(y + height / 2)}"
        >${brief(estimate.mean, isShare)}</text
      >`;
      return html`<rect
          x="${at(x)}"
          y="${at(y)}"
          width="${at(width)}"
          height="${at(height)}"
          style="--heat:${heat}"
          ><title>${tip}</title></rect
        >${hasRoom ? value : ""}`;
    });
    const isLabelled = row % Math.ceil(TEXT.height / height) === 0;
    return [cells, isLabelled ? labelBeside(y + height / 2, label, left) : ""];
  });
  const labels = labelsAcross(
    axis.values.map((value, i) => ({ x: left + (i + 0.5) * width, label: String(value) })),
  );
  const range = hasRoom ? "" : `; pale ${brief(least, isShare)}, deep ${brief(most, isShare)}`;
  return figure(chart, `rows: ${linesTitle}${range}`, [rows, labels]);
}
