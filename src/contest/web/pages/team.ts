// A team's page as anyone sees it, and the parts that its own page shares with that.
import { html } from "hono/html";
import type { Team } from "../../store/teams.ts";
import { matchesOf, teamOf } from "../views.ts";
import { historyChart } from "./history-chart.ts";
import { layout, type Visit } from "./layout.ts";
import { matchFilters, matchList } from "./matches.ts";
import { badge, emblem, signed, type Html } from "./parts.ts";

const LATEST_MATCHES = 10;

export function teamPage(visit: Visit, team: Team): Html {
  return layout(visit, team.name, html`${ratingCard(visit, team)}${matchesCard(visit, team)}`);
}

export function ratingCard({ contest }: Visit, team: Team): Html {
  const { name, baseline, standing, history } = teamOf(contest, team);
  const figures =
    standing?.rank &&
    html`<dl class="figures">
      <div>
        <dt>Rank</dt>
        <dd>${standing.rank}<small> of ${contest.standings.rows.length}</small></dd>
      </div>
      <div>
        <dt>Rating</dt>
        <dd>
          ${signed(standing.rating)}<small> ±${Math.round(standing.high - standing.rating)}</small>
        </dd>
      </div>
      <div>
        <dt>Points</dt>
        <dd>${standing.points}<small> of ${standing.matches}</small></dd>
      </div>
    </dl>`;
  return html`<section id="rating" class="card" data-live>
    <h1 class="team">${emblem(name)}<bdi>${name}</bdi> ${baseline ? badge("baseline") : ""}</h1>
    ${figures ?? ""} ${historyChart(history)}
  </section>`;
}

export function matchesCard(visit: Visit, { name }: Team): Html {
  const matches = matchesOf(visit.contest, { team: name, limit: LATEST_MATCHES }, visit.caller);
  return html`<section class="card">
    <h2>Matches</h2>
    ${matchFilters(visit, { team: name })}
    <div id="matches" data-live>${matchList(matches, name)}</div>
  </section>`;
}
