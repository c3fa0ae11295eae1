import { html } from "hono/html";
import type { Env } from "../auth.ts";
import { overviewOf } from "../views.ts";
import { badge, moment, type Html } from "./parts.ts";

/** The contest, and who is looking at it. */
export type Visit = Env["Variables"];

const BOLT = "M14 2 4 14h6l-1 8 11-13h-7z";
const ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${BOLT}" fill="#f5c542"/></svg>`,
)}`;

/** The page's script keeps whatever has `data-live` and an id up to date. */
export function layout(visit: Visit, title: string, content: Html): Html {
  const { contest } = visit;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="dark" />
        <title>${title} · ${contest.title}</title>
        <link rel="icon" href="${ICON}" />
        <link rel="stylesheet" href="/base.css" />
        <link rel="stylesheet" href="/page.css" />
        <script defer src="/page.js"></script>
      </head>
      <body>
        <header>
          <a class="brand" href="/"
            ><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${BOLT}" /></svg
            ><bdi>${contest.title}</bdi></a
          >
          <span id="clock" data-live>${clock(visit)}</span>
          ${navigation(visit, title)}
        </header>
        <p id="offline" class="notice bad" hidden>
          The server does not answer, so this page may be out of date.
        </p>
        <main>${content}</main>
        <footer>Run with Ergon · <a href="/api/openapi.json">API</a></footer>
      </body>
    </html>`;
}

function clock({ contest }: Visit): Html {
  const { phase, deadline } = overviewOf(contest);
  if (phase === "final") return html`<a href="/final">${badge("The final is on", "busy")}</a>`;
  if (phase === "over") return html`<a href="/final">${badge("See who won", "good")}</a>`;
  if (deadline === null) return badge("Open", "good");
  return html`<span class="badge good">Closes ${moment(deadline)}</span>`;
}

function navigation({ caller }: Visit, title: string): Html {
  const tabs = [
    ["/", "Ladder"],
    ["/matches", "Matches"],
    ["/rules", "Rules"],
    ["/final", "Final"],
    ...(caller.team ? [["/team", "My team"]] : []),
    ...(caller.isOrganiser ? [["/admin", "Organiser"]] : []),
  ];
  const links = tabs.map(
    ([path, label]) =>
      html`<a href="${path}" aria-current="${label === title ? "page" : "false"}">${label}</a>`,
  );
  return html`<nav>${links}</nav>`;
}
