// The tables of a report, and the bars in their cells.
import { percent } from "./figures.ts";
import { html, type Content, type Markup } from "./markup.ts";

interface TableParts {
  /** A whole row. */
  head?: Markup;
  rows: Markup[];
  /** Its class in the style. */
  look?: string;
}

export function table({ head, rows, look }: TableParts): Markup {
  return html`<div class="card">
    <table ${look ? html`class="${look}"` : ""}>
      ${
        head
          ? html`<thead>
              ${head}
            </thead>`
          : ""
      }
      ${rows}
    </table>
  </div>`;
}

/** A name, and the figures after it. */
export function row([name, ...figures]: readonly Content[]): Markup {
  return html`<tr>
    ${nameCell(name)}${figures.map((figure) => html`<td>${figure}</td>`)}
  </tr>`;
}

/** A long name wraps, so that all of it shows and the figures keep their room. */
export function nameCell(name: Content, prefix = ""): Markup {
  return html`<th>
    <span>${prefix}<bdi>${name}</bdi></span>
  </th>`;
}

/** Draws values with their intervals on one scale, which has a dashed line at each mark. */
export function intervalBars(
  least: number,
  most: number,
  marks: readonly number[],
): (value: number, low: number, high: number) => Markup {
  const span = (from: number, to: number): string => percent((to - from) / (most - least), 2);
  return (value, low, high) =>
    html`<div class="track">
      ${marks.map((mark) => html`<i class="zero" style="left:${span(least, mark)}"></i>`)}
      <i class="range" style="left:${span(least, low)};width:${span(low, high)}"></i>
      <i class="dot" style="left:${span(least, value)}"></i>
    </div>`;
}
