import { html } from "hono/html";
import type { Roster } from "../schemas.ts";
import { overviewOf, rosterOf } from "../views.ts";
import { layout, type Visit } from "./layout.ts";
import { verdictBadge } from "./own-team.ts";
import { address, badge, moment, OUTCOME, SIGN_OUT, teamLink, type Html } from "./parts.ts";

export function organiserPage(visit: Visit): Html {
  const { teams, troubles, isSignupOpen } = rosterOf(visit.contest);
  const working = teams.filter(({ activeVersion }) => activeVersion !== null).length;
  return layout(
    visit,
    "Organiser",
    html`<div id="troubles" data-live>
        ${troubles.map((text) => html`<pre class="notice bad">${text}</pre>`)}
      </div>
      <section id="links" class="card" hidden>
        <h2>New links</h2>
        <p class="hint">Copy them now: Ergon keeps only their hashes. Each is a password.</p>
        <pre></pre>
      </section>
      <div class="columns">
        <section id="roster" class="card" data-live>
          <h1>
            Teams
            ${badge(`${working} of ${teams.length} with a working bot`, working === teams.length ? "good" : "plain")}
          </h1>
          <ul class="versions">
            ${teams.map(teamItem)}
          </ul>
          <p><a class="button" href="/api/admin/results.csv">Export results as CSV</a></p>
        </section>
        <div>${invitationCard(isSignupOpen)} ${deadlineCard(visit)} ${accessCard()}</div>
      </div>`,
  );
}

function teamItem({ name, activeVersion, latest }: Roster["teams"][number]): Html {
  const query = { team: name };
  const state =
    activeVersion === null ? badge("no bot", "bad") : badge(`v${activeVersion} plays`, "good");
  return html`<li data-key="${name}">
    <div class="row">
      <span class="grow">${teamLink(name)}</span> ${state}
      <form
        data-api="POST ${address("/api/admin/teams/token", query)}"
        data-confirm="The link and token that ${name} has will stop working."
      >
        <button>New link</button>${OUTCOME}
      </form>
      <form
        data-api="DELETE ${address("/api/admin/teams", query)}"
        data-confirm="Remove ${name}, with its bots and matches? This cannot be undone."
      >
        <button>Remove</button>${OUTCOME}
      </form>
    </div>
    <p class="hint">
      ${latest ? html`v${latest.version}, ${latest.file}, ${moment(latest.at)} ${latest.active ? "" : verdictBadge(latest)}` : "Nothing uploaded yet."}
    </p>
    ${latest?.problems.map(({ message }) => html`<pre class="notice bad">${message}</pre>`)}
  </li>`;
}

function invitationCard(isSignupOpen: boolean): Html {
  const closing = html`<form data-api="DELETE /api/admin/signup">
    <button>Close sign-up</button>${OUTCOME}
  </form>`;
  return html`<section class="card">
    <h2>Invite</h2>
    <form data-api="POST /api/admin/teams">
      <label
        >Team names, one on each line<textarea name="names" rows="3" required></textarea>
      </label>
      <button class="primary">Make their links</button>${OUTCOME}
    </form>
    <p class="hint">Or give the whole class one link, and let the teams name themselves.</p>
    <div id="signup" class="row" data-live>
      <form data-api="POST /api/admin/signup">
        <button>${isSignupOpen ? "Replace the" : "Make a"} sign-up link</button>${OUTCOME}
      </form>
      ${isSignupOpen ? closing : ""}
    </div>
  </section>`;
}

function deadlineCard({ contest }: Visit): Html {
  const { deadline, phase } = overviewOf(contest);
  const closing = html`<form
    data-api="PUT /api/admin/deadline"
    data-confirm="Close uploads, and play the final now?"
    data-next="/final"
  >
    <input type="hidden" name="deadline" value="now" /><button>Start the final now</button
    >${OUTCOME}
  </form>`;
  return html`<section class="card">
    <h2>Deadline</h2>
    <p id="deadline" data-live>${deadline === null ? "None is set." : moment(deadline, "date")}</p>
    <form class="row" data-api="PUT /api/admin/deadline">
      <label class="grow">Move it to<input type="datetime-local" name="deadline" required /></label>
      <button>Set</button>${OUTCOME}
    </form>
    <div id="closing" data-live>
      ${phase === "open" ? closing : html`<p class="hint">A later deadline opens the contest again, with a new final.</p>`}
    </div>
  </section>`;
}

function accessCard(): Html {
  return html`<section class="card">
    <h2>Your own access</h2>
    <div class="row">
      <form
        data-api="POST /api/admin/token"
        data-confirm="Every earlier organiser's link will stop working."
      >
        <button>Replace my link</button>${OUTCOME}
      </form>
      ${SIGN_OUT}
    </div>
  </section>`;
}
