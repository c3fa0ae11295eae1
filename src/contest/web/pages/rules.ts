import { html, raw } from "hono/html";
import { Marked, type Tokens } from "marked";
import { KIT_NAMES } from "../../kits.ts";
import { RATE_WINDOW_SECONDS } from "../../limits.ts";
import type { RulesView } from "../schemas.ts";
import { overviewOf, rulesOf } from "../views.ts";
import { layout, type Visit } from "./layout.ts";
import { moment, type Html } from "./parts.ts";

/** A briefing is plain Markdown, in which <x> is text and no tag. */
const markdown = new Marked({
  tokenizer: { html: () => undefined, tag: (): Tokens.Tag | undefined => undefined },
});

export function rulesPage(visit: Visit): Html {
  const rules = rulesOf(visit.contest);
  const { deadline } = overviewOf(visit.contest);
  return layout(
    visit,
    "Rules",
    html`<div class="columns aside-first">
      <article class="card prose">${raw(markdown.parse(rules.briefing, { async: false }))}</article>
      <div>
        <section class="card">
          <h2>How to take part</h2>
          <ol>
            <li>Open the invitation link that the organiser gave you.</li>
            <li>Take a kit, and make it better. ${kitLinks()}</li>
            <li>Upload it on your team's page. It joins the ladder at once.</li>
            <li>
              At the deadline${deadline === null ? "" : html`, ${moment(deadline, "date")}`}, each
              team's active version plays the final.
            </li>
          </ol>
        </section>
        <section class="card">
          <h2>Limits</h2>
          ${limitList(rules)}
          <p class="hint">
            Bots play in a sandbox, with no network.
            <a href="/api/rules">The full config, as JSON</a>
          </p>
        </section>
      </div>
    </div>`,
  );
}

export function kitLinks(): Html {
  const links = Object.entries(KIT_NAMES).map(
    ([language, name]) => html`<a class="button" href="/api/kits/${language}">${name}</a>`,
  );
  return html`<span class="row kits">${links}</span>`;
}

function limitList({ limits }: RulesView): Html {
  const counted = `${limits.compute} units a turn, and a bank of ${limits.computeBank}`;
  const terms = [
    ...(limits.metering === "counted" ? [["Scripts and WebAssembly", counted]] : []),
    ["Time", `${limits.turnMs} ms a turn, and a bank of ${limits.bankMs} ms`],
    ["Memory", `${limits.memoryMb} MB`],
    [
      "Uploads",
      `${limits.uploadMb} MB each, ${limits.burst} in ${RATE_WINDOW_SECONDS / 60} minutes`,
    ],
  ];
  return html`<dl>
    ${terms.map(
      ([term, text]) =>
        html`<dt>${term}</dt>
          <dd>${text}</dd>`,
    )}
  </dl>`;
}
