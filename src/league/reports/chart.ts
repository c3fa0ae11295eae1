// What curves and heat maps share.
import { shorten } from "../../core/wording.ts";
import type { Estimate } from "../statistics/intervals.ts";
import type { Axis } from "../sweep/axes.ts";
import { html, type Content, type Markup } from "./markup.ts";

export interface Chart {
  title: string;
  axis: Axis;
  isShare: boolean;
  /** `estimates` has a place for each of the axis's values. */
  lines: { label: string; estimates: (Estimate | undefined)[] }[];
  /** What the lines' labels are values of. */
  linesTitle?: string;
}

export const PLOT = { left: 58, right: 506, top: 14, bottom: 222 };
const SIZE = { width: 520, height: 268 };
const LONGEST_LABEL = 12;
const LETTER_WIDTH = 7;

export function figure({ title, axis }: Chart, legend: Content, drawing: Content): Markup {
  return html`<figure class="card">
    <figcaption><b>${title}</b>${legend}</figcaption>
    <svg viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="${title} by ${axis.key}">
      ${drawing}
      <text x="${(PLOT.left + PLOT.right) / 2}" y="${SIZE.height - 9}">${axis.key}</text>
    </svg>
  </figure>`;
}

/** Labels under the plot, as many as do not touch. */
export function labelsAcross(ticks: { x: number; label: string }[]): Markup[] {
  let free = -Infinity;
  return ticks
    .toSorted((a, b) => a.x - b.x)
    .flatMap(({ x, label }) => {
      const text = shorten(label, LONGEST_LABEL);
      const reach = (text.length * LETTER_WIDTH) / 2 + 6;
      if (x - reach < free) return [];
      free = x + reach;
      return html`<text x="${at(x)}" y="${PLOT.bottom + 15}">${text}</text>`;
    });
}

/** Where a plot must begin, to leave room beside it for these labels. */
export function leftOf(labels: readonly string[]): number {
  const letters = Math.max(...labels.map((label) => shorten(label, LONGEST_LABEL).length));
  return Math.max(PLOT.left, letters * LETTER_WIDTH + 12);
}

export function labelBeside(y: number, label: string, left = PLOT.left): Markup {
  const text = shorten(label, LONGEST_LABEL);
  return html`<text class="end" x="${left - 8}" y="${at(y)}">${text}</text>`;
}

/** A number in few letters, for an axis or a cell. */
export function brief(value: number, isShare: boolean): string {
  const digits = { notation: "compact", maximumSignificantDigits: 3 } as const;
  return isShare ? `${Math.round(100 * value)}%` : (value + 0).toLocaleString("en", digits);
}

export function at(coordinate: number): string {
  return coordinate.toFixed(1);
}
