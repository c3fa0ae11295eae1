import { html } from "hono/html";
import type { FinalView } from "../schemas.ts";
import { finalOf, overviewOf, SITE_PATH } from "../views.ts";
import { layout, type Visit } from "./layout.ts";
import { intervalBars, moment, podium, ratingTable, signed, teamLink, type Html } from "./parts.ts";

export function finalPage(visit: Visit): Html {
  const final = finalOf(visit.contest);
  const story = { open: announcement, final: progress, over: results }[final.phase](final, visit);
  return layout(
    visit,
    "Final",
    html`<div id="final" data-live>
      <section class="card">
        <h1>Final</h1>
        ${story}
      </section>
      <section class="card">
        <h2>Check that it is fair</h2>
        ${fairness(final)}
      </section>
    </div>`,
  );
}

function announcement(_final: FinalView, { contest }: Visit): Html {
  const { deadline } = overviewOf(contest);
  return html`<p class="lead">
      ${deadline === null ? "The organiser has not set the deadline yet." : html`It begins ${moment(deadline)}, on ${moment(deadline, "date")}.`}
    </p>
    <p>
      Every team's active version then meets every other, on seeds that no bot has seen. The ladder
      does not count towards it.
    </p>`;
}

function progress({ progress: { done, total } }: FinalView): Html {
  if (total === 0)
    return html`<p class="lead">Uploads are closed, and the bots are getting ready.</p>`;
  return html`<p class="lead">${done} of ${total} matches are played.</p>
    <progress value="${done}" max="${total}"></progress>`;
}

function results({ standings }: FinalView, { caller }: Visit): Html {
  const bar = intervalBars(standings);
  const rows = standings.map(
    (row) =>
      html`<tr class="${row.name === caller.team?.name ? "own" : ""}">
        <td class="rank">${row.rank}</td>
        <th scope="row">${teamLink(row.name)}</th>
        <td class="figure"><b>${signed(row.rating)}</b></td>
        <td class="spread wide">${bar(row)}</td>
        <td class="figure record">${row.wins}–${row.draws}–${row.losses}</td>
      </tr>`,
  );
  const record = html`<th class="figure record">
    <abbr title="Wins, draws and losses">W–D–L</abbr>
  </th>`;
  return html`${podium(standings)} ${ratingTable(record, rows)}
    <p><a class="button primary" href="${SITE_PATH}">Head-to-head and replays</a></p>`;
}

function fairness({ commitment, seed, salt }: FinalView): Html {
  const promise = html`<p>
      The final's seed was drawn in advance. This is the SHA-256 of a secret salt, a colon and that
      seed:
    </p>
    <pre>${commitment}</pre>`;
  if (seed === null)
    return html`${promise}
      <p>Note it down. The salt and the seed appear here when the final is over.</p>`;
  return html`${promise}
    <p>This command must print it:</p>
    <pre>printf %s ${salt}:${seed} | sha256sum</pre>
    <p>
      To check every match, <a href="/api/final/site.zip">download the results</a>, unpack them, and
      run <code>ergon verify results</code>.
    </p>`;
}
