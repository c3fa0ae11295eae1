// Small pieces of the pages. The `html` tag escapes whatever is put into it.
import { html } from "hono/html";
import type { Rating } from "../../../league/statistics/ratings.ts";

const PODIUM_STEPS = 3;

export type Html = ReturnType<typeof html>;

export function address(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap<[string, string]>(([key, value]) =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return `${path}?${new URLSearchParams(given).toString()}`;
}

/** A team's colour and first letter, which follow from its name alone. */
export function emblem(name: string): Html {
  const letters = Array.from(name);
  const hue = letters.reduce(
    (sum, letter) => (31 * sum + 47 * (letter.codePointAt(0) ?? 0)) % 360,
    0,
  );
  return html`<span class="emblem" style="--hue: ${hue}" aria-hidden="true">${letters[0]}</span>`;
}

export function teamLink(name: string): Html {
  return html`<a class="team" href="${address("/teams", { team: name })}"
    >${emblem(name)}<bdi>${name}</bdi></a
  >`;
}

export function badge(text: string, tone: "good" | "bad" | "busy" | "plain" = "plain"): Html {
  return html`<span class="badge ${tone}">${text}</span>`;
}

export function signed(rating: number): string {
  const whole = Math.round(rating);
  return whole > 0 ? `+${whole}` : String(whole + 0).replace("-", "−");
}

/** The page's script puts it in the reader's own zone. */
export function moment(iso: string, form: "date" | "distance" = "distance"): Html {
  return html`<time datetime="${iso}" data-form="${form}"
    >${iso.slice(0, 16).replace("T", " ")} UTC</time
  >`;
}

/** Draws intervals on one scale, which all of these fit. */
export function intervalBars(field: readonly Rating[]): (rating: Rating) => Html {
  const least = Math.min(...field.map(({ low }) => low));
  const span = Math.max(...field.map(({ high }) => high)) - least || 1;
  const at = (value: number): string => `${((100 * (value - least)) / span).toFixed(1)}%`;
  return ({ rating, low, high }) =>
    html`<span
      class="interval"
      role="img"
      aria-label="${signed(low)} to ${signed(high)}"
      title="${signed(low)} to ${signed(high)}"
      style="--low: ${at(low)}; --at: ${at(rating)}; --high: ${at(high)}"
    ></span>`;
}

/** Its rows begin with a rank, a team, a rating and an interval. `headings` are of the rest. */
export function ratingTable(headings: Html, rows: Html[]): Html {
  return html`<table>
    <thead>
      <tr>
        <th class="rank">#</th>
        <th>Team</th>
        <th class="figure">Rating</th>
        <th class="spread wide">Interval</th>
        ${headings}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

export function podium(
  ranked: readonly { rank: number | null; name: string; rating: number }[],
): Html {
  const steps = ranked.slice(0, PODIUM_STEPS).map(
    ({ rank, name, rating }) =>
      html`<li class="place-${rank}">
        ${teamLink(name)}<span class="step"><b>${rank}</b>${signed(rating)}</span>
      </li>`,
  );
  const lastRank = ranked.at(PODIUM_STEPS - 1)?.rank;
  const tied = ranked.filter(({ rank }) => rank === lastRank);
  const isTieCut = ranked.at(PODIUM_STEPS)?.rank === lastRank && tied.length > 0;
  return html`<ol class="podium">
      ${steps}
    </ol>
    ${isTieCut ? html`<p class="hint">${tied.length} teams share place ${lastRank}. The table lists them all.</p>` : ""}`;
}

/** Where the page's script tells how a form fared. */
export const OUTCOME: Html = html`<output role="status"></output>`;

export const SIGN_OUT: Html = html`<form data-api="DELETE /api/session" data-next="/">
  <button>Sign out</button>${OUTCOME}
</form>`;
