// What every league's report has, around its own sections.
import { SITE_FILES } from "../../files/league-folder.ts";
import { matchListAddress, replayAddress, type MatchFilter } from "../../replay/addresses.ts";
import type { Summary } from "../summary.ts";
import { forfeitText, settingNotice, settingsOf } from "./conditions.ts";
import { frame, section } from "./frame.ts";
import { html, raw, type Content, type Markup } from "./markup.ts";
import { withNamesIsolated } from "./names.ts";
import { nameCell, table } from "./table.ts";

const HASH_LETTERS_SHOWN = 16;
/** It cannot stand in a name, whose quotes are escaped. */
const TO_THE_VIEWER = 'href="./?';

interface Heading {
  kind: string;
  title: string;
  lead: string;
  summary: Summary;
}

export function page({ kind, title, lead, summary }: Heading, sections: Markup[]): string {
  const { game, rulesVersion, seed, entrants } = summary;
  const body = html`${sections}${forfeitSection(summary)}${entrantSection(summary)}`;
  const viewerNote = html`<p class="notice">
    The links open matches in the viewer. If you opened this file from disk, run
    <code>ergon view</code> with the path of its folder, and follow the link to the report.
  </p>`;
  return frame({
    title: `${kind} of ${game}`,
    kicker: `${kind} · ${game}`,
    heading: withNamesIsolated(title, entrants),
    lead: withNamesIsolated(lead, entrants),
    notices: noticesOf(summary),
    body: summary.published
      ? forSite(body)
      : [body, body.includes(TO_THE_VIEWER) ? viewerNote : ""],
    footer: html`Seed ${seed ?? "withheld until the contest is closed"} · version ${rulesVersion} of
      ${game}'s rules · <code>ergon verify</code> with the path of this folder checks every figure
      and replay.`,
  });
}

/** A site's front page is the report, so its viewer has a page of its own. */
function forSite(body: Markup): Markup {
  if (!body.includes(TO_THE_VIEWER)) return body;
  const { viewer } = SITE_FILES;
  const link = html`<p><a href="${viewer}">Watch the matches</a></p>`;
  return html`${link}${raw(body.replaceAll(TO_THE_VIEWER, `href="${viewer}?`))}`;
}

function noticesOf(summary: Summary): Content {
  const settings = settingsOf(summary).map(settingNotice);
  const warnings = [
    summary.complete ? "" : "Some matches are missing. Run the same command again to play them.",
    forfeitText(summary),
  ].filter(Boolean);
  return [
    settings,
    warnings.map(
      (text) => html`<p class="notice urgent">${withNamesIsolated(text, summary.entrants)}</p>`,
    ),
  ];
}

export function matchListLink(filter: MatchFilter, label: Content): Markup {
  return html`<a class="count" href="${matchListAddress(filter)}">${label}</a>`;
}

/** The label alone, where no replay was kept. */
export function replayLink(replay: string | undefined, label: Content, turn = 0): Markup {
  if (replay === undefined) return html`${label}`;
  return html`<a href="${replayAddress(replay, turn)}">${label}</a>`;
}

function forfeitSection({ firstForfeits }: Summary): Markup {
  if (firstForfeits.length === 0) return html``;
  const cards = firstForfeits.map(
    ({ name, turn, cause, detail, replay }) =>
      html`<div class="card">
        <b><bdi>${name}</bdi></b> in turn ${turn}: ${replayLink(replay, cause, turn)}
        ${detail === "" ? "" : html`<pre>${detail}</pre>`}
      </div>`,
  );
  return section("Forfeits", "The first forfeit of each player that has one.", html`${cards}`);
}

function entrantSection({ entrants }: Summary): Markup {
  if (entrants.length === 0) return html``;
  const rows = entrants.map(
    ({ name, kind, source, hash }) =>
      html`<tr>
        ${nameCell(name)}
        <td class="text">${kind}</td>
        <td class="text wide path"><code>${source}</code></td>
        <td><code title="${hash}">${hash.slice(0, HASH_LETTERS_SHOWN)}</code></td>
      </tr>`,
  );

  return section(
    "Players",
    "Each was frozen before the first match. The hash is of what played.",
    table({ rows }),
  );
}
