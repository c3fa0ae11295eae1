import { html } from "hono/html";
import type { LadderStanding } from "../../ladder/standings.ts";
import { matchesOf } from "../views.ts";
import { layout, type Visit } from "./layout.ts";
import { matchList } from "./matches.ts";
import { badge, intervalBars, podium, ratingTable, signed, teamLink, type Html } from "./parts.ts";

const LATEST_MATCHES = 8;

export function ladderPage(visit: Visit): Html {
  const { contest, caller } = visit;
  const { rows } = contest.standings;
  const teams = rows.filter(({ baseline, rank }) => !baseline && rank !== null);
  const leaders = teams.map((row) => ({
    ...row,
    rank: 1 + teams.findIndex(({ rank }) => rank === row.rank),
  }));
  const latest = matchesOf(contest, { kind: "ladder", limit: LATEST_MATCHES }, caller);
  return layout(
    visit,
    "Ladder",
    html`<div class="columns">
      <section id="standings" class="card" data-live>
        <h1>Ladder ${activity(visit)}</h1>
        ${teams.length > 0 ? podium(leaders) : html`<p class="hint">No team has played yet. <a href="/rules">Take a kit</a>, and be the first.</p>`}
        ${table(rows, caller.team?.name)}
        <p class="hint">
          Ratings are in Elo, with the average at 0. A bar is a rating's 95% interval: the shorter,
          the surer. A question mark means that it is not settled yet. Baselines are the organiser's
          bots, and stay off the podium.
        </p>
      </section>
      <section id="latest" class="card" data-live>
        <h2>Latest matches</h2>
        ${matchList(latest)}
        <p><a href="/matches">All matches</a></p>
      </section>
    </div>`,
  );
}

function activity({ contest }: Visit): Html {
  if (contest.phase !== "open") return badge("Closed");
  return contest.pairsInPlay > 0 ? badge("Playing", "busy") : badge("Resting");
}

function table(rows: readonly LadderStanding[], ownName: string | undefined): Html {
  const bar = intervalBars(rows.filter(({ matches }) => matches > 0));
  const line = (row: LadderStanding): Html => {
    const { rank, name, rating, matches, points, version, baseline, settled } = row;
    return html`<tr data-key="${name}" class="${name === ownName ? "own" : ""}">
      <td class="rank">${rank ?? "–"}</td>
      <th scope="row">${teamLink(name)} <small>${baseline ? "baseline" : `v${version}`}</small></th>
      <td class="figure">
        <b>${matches > 0 ? signed(rating) : "new"}</b
        ><span class="doubt">${settled || matches === 0 ? "" : "?"}</span>
      </td>
      <td class="spread wide">${matches > 0 ? bar(row) : ""}</td>
      <td class="figure wide">${matches > 0 ? `${Math.round((100 * points) / matches)}%` : ""}</td>
      <td class="figure wide">${matches}</td>
    </tr>`;
  };
  const headings = html`<th class="figure wide">Points</th>
    <th class="figure wide">Matches</th>`;
  return ratingTable(headings, rows.map(line));
}
