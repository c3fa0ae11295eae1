// The frame of every report: one file, with no script and nothing to fetch.
import type { Summary } from "../summary.ts";
import { html, Markup, type Content } from "./markup.ts";
import { STYLE } from "./style.ts";

const HASH_LETTERS_SHOWN = 16;

interface Heading {
  kind: string;
  title: string;
  lead: string;
  summary: Summary;
}

export function page({ kind, title, lead, summary }: Heading, sections: Markup[]): string {
  const { game, rulesVersion, seed, complete } = summary;
  const body = html`${sections}${forfeitSection(summary)}${entrantSection(summary)}`;
  const viewerNote = html`<p class="notice">
    The links open matches in the viewer. If you opened this file from disk, run
    <code>ergon view</code> with the path of its folder, and follow the link to the report.
  </p>`;
  const gapNote = html`<p class="notice urgent">
    Some matches are missing. Run the same command again to play them.
  </p>`;
  const document = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${kind} of ${game} · Ergon</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <header>
          <p class="kicker">Ergon · ${kind} · ${game}</p>
          <h1>${title}</h1>
          <p class="lead">${lead}</p>
          ${complete ? "" : gapNote}
        </header>
        ${body} ${body.text.includes('href="./?replay=') ? viewerNote : ""}
        <footer>
          Seed ${seed} · version ${rulesVersion} of ${game}'s rules · <code>ergon verify</code> with
          the path of this folder checks every figure and replay.
        </footer>
      </body>
    </html>`;
  return `${document.text}\n`;
}

export function section(title: string, note: string, content: Markup): Markup {
  return html`<section>
    <h2>${title}</h2>
    <p class="quiet">${note}</p>
    ${content}
  </section>`;
}

/** The label alone, where no replay was kept. */
export function replayLink(replay: string | undefined, label: Content, turn = 0): Markup {
  if (replay === undefined) return html`${label}`;
  return html`<a href="./?replay=${encodeURI(replay)}#turn=${turn}">${label}</a>`;
}

function forfeitSection({ firstForfeits }: Summary): Markup {
  if (firstForfeits.length === 0) return html``;
  const cards = firstForfeits.map(
    ({ name, turn, cause, detail, replay }) =>
      html`<div class="card">
        <b>${name}</b> in turn ${turn}: ${replayLink(replay, cause, turn)}
        <pre>${detail}</pre>
      </div>`,
  );
  return section("Forfeits", "The first forfeit of each player that has one.", html`${cards}`);
}

function entrantSection({ entrants }: Summary): Markup {
  if (entrants.length === 0) return html``;
  const rows = entrants.map(
    ({ name, kind, source, hash }) =>
      html`<tr>
        <th>${name}</th>
        <td class="text">${kind}</td>
        <td class="text wide"><code>${source}</code></td>
        <td><code title="${hash}">${hash.slice(0, HASH_LETTERS_SHOWN)}</code></td>
      </tr>`,
  );
  const table = html`<div class="card">
    <table>
      ${rows}
    </table>
  </div>`;
  return section(
    "Players",
    "Each was frozen before the first match. The hash is of what played.",
    table,
  );
}
