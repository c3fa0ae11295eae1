// Score against cost, with the cost on a logarithmic axis.
import { brief, at } from "../reports/chart.ts";
import { colourOf } from "../reports/curves.ts";
import { html, type Markup } from "../reports/markup.ts";
import { roundLevels, scale } from "../reports/scales.ts";
import type { LeaderboardEntry } from "./board.ts";
import type { Score } from "./score.ts";

const SIZE = { width: 520, height: 280 };
const PLOT = { left: 44, right: 496, top: 14, bottom: 254 };

export interface CostAxis {
  title: string;
  /** Null or 0 leaves a player out. */
  valueOf: (entry: LeaderboardEntry) => number | null;
  prefix: string;
}

/** A player that has both a score and a cost. `power` is the cost's, of ten. */
interface Point
  extends Pick<LeaderboardEntry, "name" | "rank">, Pick<Score, "score" | "low" | "high"> {
  power: number;
  colour: string;
}

export function costChart(players: LeaderboardEntry[], axis: CostAxis): Markup {
  const points = pointsOf(players, axis);
  if (points.length === 0) return html``;
  const legend = points.map(
    ({ name, rank, colour }) =>
      html`<span style="${colour}"><i></i>${rank ?? ""}. <bdi>${name}</bdi></span>`,
  );
  return html`<figure class="card">
    <figcaption><b style="width:100%">${axis.title}</b>${legend}</figcaption>
    <svg viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="Score by ${axis.title}">
      ${drawingOf(points, axis)}
    </svg>
  </figure>`;
}

function pointsOf(players: LeaderboardEntry[], { valueOf }: CostAxis): Point[] {
  return players.flatMap((entry, index) => {
    const { name, rank, score, low, high } = entry;
    const cost = valueOf(entry);
    if (!cost || score === null || low === null || high === null) return [];
    return { name, rank, score, low, high, power: Math.log10(cost), colour: colourOf(index) };
  });
}

function drawingOf(points: Point[], { prefix }: CostAxis): Markup {
  const powers = points.map(({ power }) => power);
  const [first, last] = [
    Math.floor(Math.min(...powers) - 0.05),
    Math.ceil(Math.max(...powers) + 0.05),
  ];
  const levels = roundLevels(
    Math.min(0, ...points.map(({ low }) => low)),
    Math.max(100, ...points.map(({ high }) => high)),
  );
  const x = (power: number): string => at(scale(first, last, PLOT.left, PLOT.right)(power));
  const y = (score: number): string =>
    at(scale(levels[0], Math.max(...levels), PLOT.bottom, PLOT.top)(score));
  const grid = levels.map(
    (level) =>
      html`<line x1="${PLOT.left}" x2="${PLOT.right}" y1="${y(level)}" y2="${y(level)}" />
        <text class="end" x="${PLOT.left - 8}" y="${y(level)}">${level}</text>`,
  );
  const ticks = Array.from({ length: last - first + 1 }, (_, i) => first + i).map(
    (power) =>
      html`<line x1="${x(power)}" x2="${x(power)}" y1="${PLOT.top}" y2="${PLOT.bottom}" />
        <text x="${x(power)}" y="${PLOT.bottom + 15}"
          >${prefix}${brief(Number(`1e${power}`), false)}</text
        >`,
  );
  const marks = points.map(
    ({ name, rank, power, score, low, high, colour }) =>
      html`<g style="${colour}">
        <title>${name}</title>
        <line class="whisker" x1="${x(power)}" x2="${x(power)}" y1="${y(low)}" y2="${y(high)}" />
        <circle cx="${x(power)}" cy="${y(score)}" r="5" />
        <text class="value" x="${x(power)}" dx="13" y="${y(score)}">${rank ?? ""}</text>
      </g>`,
  );
  return html`${grid}${ticks}${marks}`;
}
