import { html } from "hono/html";
import { linkFor } from "../../invitations.ts";
import type { Team } from "../../store/teams.ts";
import type { VersionView } from "../schemas.ts";
import { matchesOf, ownTeamOf, rulesOf } from "../views.ts";
import { layout, type Visit } from "./layout.ts";
import { matchList } from "./matches.ts";
import { badge, moment, OUTCOME, SIGN_OUT, type Html } from "./parts.ts";
import { kitLinks } from "./rules.ts";
import { matchesCard, ratingCard } from "./team.ts";

const LATEST_CHALLENGES = 4;

/** `token` is the one in this browser's own cookie. */
export function ownTeamPage(visit: Visit, team: Team, token = "TOKEN"): Html {
  const { versions } = ownTeamOf(visit.contest, team);
  const isOpen = visit.contest.phase === "open";
  return layout(
    visit,
    "My team",
    html`<div class="columns" data-layout="${isOpen ? "open" : "closed"}">
      <div>
        ${ratingCard(visit, team)}
        <section class="card">
          <h2>Your bot</h2>
          ${isOpen ? uploadForm(visit) : html`<p class="notice">The deadline has passed, so uploads are closed.</p>`}
          <ul id="versions" class="versions" data-live>
            ${versions.map((each) => versionItem(each, isOpen))}
          </ul>
        </section>
        ${matchesCard(visit, team)}
      </div>
      <div>${isOpen ? challengeCard(visit, team) : ""} ${toolsCard(visit, token)}</div>
    </div>`,
  );
}

function uploadForm({ contest }: Visit): Html {
  return html`<form class="drop" data-api="POST /api/team/versions">
    <label
      >Choose or drop your bot: one file, or a zip of its folder, up to
      ${rulesOf(contest).limits.uploadMb} MB. <input type="file" name="file" required
    /></label>
    <button class="primary">Upload</button>
    ${OUTCOME}
  </form>`;
}

function versionItem(each: VersionView, isOpen: boolean): Html {
  const { version, status, active, file, at, problems, warnings } = each;
  const choice = html`<form data-api="PUT /api/team/active">
    <input type="hidden" name="version" value="${version}" /><button>Make active</button>${OUTCOME}
  </form>`;
  return html`<li data-key="${version}" class="${active ? "own" : ""}">
    <div class="row">
      <b>v${version}</b> ${verdictBadge(each)}
      <span class="grow"
        >${status === "refused" ? file : html`<a href="/api/team/versions/${version}/file">${file}</a>`}
        <small>${moment(at)}</small></span
      >
      ${isOpen && status === "accepted" && !active ? choice : ""}
    </div>
    ${problems.map(({ message }) => html`<pre class="notice bad">${message}</pre>`)}
    ${warnings.map(({ message }) => html`<pre class="notice">${message}</pre>`)}
  </li>`;
}

export function verdictBadge({ status, active }: VersionView): Html {
  if (status === "pending") return badge("checking", "busy");
  if (status === "refused") return badge("refused", "bad");
  return active ? badge("active", "good") : badge("accepted");
}

function challengeCard({ contest, caller }: Visit, { name }: Team): Html {
  const options = contest.services.store.versions
    .active()
    .map((rival) => html`<option value="${rival.name}">${rival.name}</option>`);
  const latest = matchesOf(
    contest,
    { team: name, kind: "challenge", limit: LATEST_CHALLENGES },
    caller,
  );
  return html`<section class="card">
    <h2>Challenge</h2>
    <p class="hint">
      Two matches that do not count, and that only the two teams and the organiser see.
    </p>
    <form class="row" data-api="POST /api/team/challenges">
      <label class="grow"
        >Opponent<select id="rivals" name="opponent" data-live>
          ${options}
        </select></label
      >
      <button>Play</button>${OUTCOME}
    </form>
    <div id="challenges" data-live>${latest.length > 0 ? matchList(latest, name) : ""}</div>
  </section>`;
}

function toolsCard({ contest }: Visit, token: string): Html {
  return html`<section class="card">
    <h2>Get started</h2>
    <p>
      Each kit is a bot that plays as it is. <a href="/rules">Read the rules</a>, and make it
      better.
    </p>
    ${kitLinks()}
    <details>
      <summary>Your team's link and token</summary>
      <p class="hint">
        They are your team's password. Give this link to your teammates, and to nobody else:
      </p>
      <pre>${linkFor(contest.url, token)}</pre>
      <p class="hint">To upload from a terminal:</p>
      <pre>ergon submit ${contest.url} ./my-bot --token ${token}</pre>
    </details>
    ${SIGN_OUT}
  </section>`;
}
