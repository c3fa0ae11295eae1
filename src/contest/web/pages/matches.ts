import { html } from "hono/html";
import { RESULTS } from "../../store/matches.ts";
import type { MatchFilter, MatchView } from "../schemas.ts";
import { matchesOf } from "../views.ts";
import { layout, type Visit } from "./layout.ts";
import { address, badge, moment, teamLink, type Html } from "./parts.ts";

const TONES = { Win: "good", Draw: "plain", Loss: "bad" } as const;

export function matchesPage(visit: Visit, filter: MatchFilter): Html {
  const matches = matchesOf(visit.contest, filter, visit.caller);
  const older = address("/matches", { ...filter, before: matches.at(-1)?.id });
  return layout(
    visit,
    "Matches",
    html`<section class="card">
      <h1>Matches</h1>
      ${matchFilters(visit, filter)} ${matchList(matches, filter.team)}
      ${matches.length === filter.limit ? html`<p><a href="${older}">Older matches</a></p>` : ""}
    </section>`,
  );
}

export function matchFilters({ contest }: Visit, filter: Partial<MatchFilter>): Html {
  const names = contest.services.store.teams.all().map(({ name }) => name);
  const choice = (key: keyof MatchFilter, label: string, values: readonly string[]): Html => {
    const options = values.map(
      (value) =>
        html`<option value="${value}" ${value === filter[key] ? "selected" : ""}>${value}</option>`,
    );
    return html`<label
      >${label}<select name="${key}">
        <option value="">any</option>
        ${options}
      </select></label
    >`;
  };
  const ofTeam = [choice("opponent", "Opponent", names), choice("result", "Result", RESULTS)];
  return html`<form class="row" action="/matches">
    ${choice("team", "Team", names)} ${filter.team === undefined ? "" : ofTeam}
    <button>Show</button>
  </form>`;
}

/** With a team's name, each match says how it went for that team. */
export function matchList(matches: readonly MatchView[], team?: string): Html {
  if (matches.length === 0) return html`<p class="hint">There are no such matches yet.</p>`;
  return html`<ul class="matches">
    ${matches.map((match) => matchItem(match, team))}
  </ul>`;
}

function matchItem(match: MatchView, team: string | undefined): Html {
  const { id, kind, at, players, versions, scores, forfeits, winner, hasReplay } = match;
  const sides = players.map(
    (name, seat) =>
      html`<span class="side ${seat === winner ? "won" : ""}">
        ${teamLink(name)}<small>v${versions[seat]}</small>
        <b>${forfeits[seat] === null ? Math.round(scores[seat]) : "forfeit"}</b>
      </span>`,
  );
  const result = winner === null ? "Draw" : players[winner] === team ? "Win" : "Loss";
  return html`<li data-key="${id}">
    <span class="sides">${sides}</span>
    <span class="about">
      ${team !== undefined || winner === null ? badge(result, TONES[result]) : ""}
      <small>${kind === "ladder" ? "" : `${kind}, `}${moment(at)}</small>
    </span>
    ${hasReplay ? html`<a class="button" href="/matches/${id}/">Watch</a>` : html`<small>no replay</small>`}
  </li>`;
}
