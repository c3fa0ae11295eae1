import { html } from "hono/html";
import type { TeamView } from "../schemas.ts";
import { moment, signed, type Html } from "./parts.ts";

/** A rating with its interval, update by update, so that a night's rest takes no room. */
export function historyChart(history: TeamView["history"]): Html {
  if (history.length === 0)
    return html`<p class="hint">Its rating appears here after its first match.</p>`;
  const points = history.length > 1 ? history : [...history, ...history];
  const least = Math.min(...points.map(({ low }) => low));
  const most = Math.max(...points.map(({ high }) => high));
  const x = (i: number): string => ((100 * i) / (points.length - 1)).toFixed(2);
  const y = (rating: number): string => ((100 * (most - rating)) / (most - least)).toFixed(2);
  const trace = (key: "rating" | "low" | "high"): string[] =>
    points.map((point, i) => `${x(i)},${y(point[key])}`);
  const uploads = points.flatMap(({ version }, i) =>
    version === points[i - 1]?.version
      ? []
      : html`<span class="upload" style="left: ${x(i)}%">v${version}</span>`,
  );
  const [first, last] = [points[0], points[points.length - 1]];
  return html`<figure class="chart">
    <div class="axis">
      <span>${signed(most)}</span><span>${signed((most + least) / 2)}</span
      ><span>${signed(least)}</span>
    </div>
    <div class="plot">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="The rating went from ${signed(first.rating)} to ${signed(last.rating)}"
      >
        <polygon points="${[...trace("high"), ...trace("low").reverse()].join(" ")}" />
        <polyline points="${trace("rating").join(" ")}" />
      </svg>
      ${uploads}
    </div>
    <figcaption>${moment(first.at)}${moment(last.at)}</figcaption>
  </figure>`;
}
