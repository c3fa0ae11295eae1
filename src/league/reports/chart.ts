// What curves and heat maps share.
import { plural, shorten } from "../../core/wording.ts";
import type { Estimate } from "../statistics/intervals.ts";
import { estimateText } from "./figures.ts";
import { html, type Content, type Markup } from "./markup.ts";

export interface Line {
  label: string;
  /** Has a place for each of the axis's values, as has `forfeits`. */
  estimates: (Estimate | undefined)[];
  /** How many forfeits each figure rests on. */
  forfeits?: number[];
}

export interface Chart {
  title: string;
  axis: { key: string; values: (number | string)[] };
  isShare: boolean;
  /** The scale fits the figures, and need not reach 0. */
  isZoomed?: boolean;
  lines: Line[];
  /** What the lines' labels are values of. */
  linesTitle?: string;
}

export const PLOT = { left: 58, right: 506, top: 14, bottom: 222 };
const SIZE = { width: 520, height: 268 };
const LONGEST_LABEL = 12;
const LETTER_WIDTH = 7;

export function figure({ title, axis, lines }: Chart, legend: Content, drawing: Content): Markup {
  const hasForfeits = lines.some(({ forfeits }) => forfeits?.some(Boolean));
  const forfeitKey = html`<span><i class="forfeit"></i>with forfeits</span>`;
  return html`<figure class="card">
    <figcaption><b>${title}</b>${legend}${hasForfeits ? forfeitKey : ""}</figcaption>
    <svg viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="${title} by ${axis.key}">
      ${drawing}
      <text x="${(PLOT.left + PLOT.right) / 2}" y="${SIZE.height - 9}">${axis.key}</text>
    </svg>
  </figure>`;
}

/** What the pointer shows over a line's figure at the axis's value number `i`. */
export function tipOf({ isShare }: Chart, line: Line, i: number, place: string): string {
  const forfeits = line.forfeits?.[i] ?? 0;
  const caveat = forfeits > 0 ? `, with ${plural(forfeits, "forfeit")}` : "";
  return `${place}: ${estimateText(line.estimates[i], isShare)}${caveat}`;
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
