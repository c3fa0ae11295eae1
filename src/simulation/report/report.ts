import { printableLine } from "../../core/wording.ts";
import type { Game } from "../../core/game.ts";
import { colourOf, MOST_CURVES } from "../../league/reports/curves.ts";
import { grouped } from "../../league/reports/figures.ts";
import { html, type Content, type Markup } from "../../league/reports/markup.ts";
import { frame, section } from "../../league/reports/frame.ts";
import type { Simulation } from "../../match/simulate.ts";
import { titleOf } from "../../match/census.ts";
import { accountsOf, headlineOf } from "../summary.ts";
import { PLOT_STYLE } from "./plots.ts";
import {
  coursesIn,
  figureSection,
  phaseSection,
  populationSection,
  traitSection,
  turnoverSection,
  type Course,
} from "./sections.ts";
import type { Sample } from "./series.ts";
import { changesIn, settingNotices, type Opening } from "./settings.ts";

/** One page, with no script and nothing to fetch. */
export function reportOf(
  game: Game,
  simulation: Simulation,
  samples: Sample[],
  { title = game.name, ...opening }: Opening & { title?: string },
): string {
  const { result, census, world } = simulation;
  const courses = coursesIn(samples);
  const changes = changesIn(simulation, opening);
  const marks = [...new Set(changes.map(({ tick }) => tick))];
  const history = { samples, courses: mostNumerous(courses), marks };
  const hasAgents = courses.every(({ figures }) => "alive" in figures[0]);
  const notes = [
    ...(census.notes ?? []),
    ...(courses.length > MOST_CURVES
      ? [`The charts show ${MOST_CURVES} of the ${courses.length} species.`]
      : []),
  ];
  const body = hasAgents
    ? [
        speciesTable(courses, samples),
        populationSection(history),
        phaseSection(history),
        turnoverSection(history),
        traitSection(history, world),
      ]
    : [figureSection(history)];
  return frame({
    title: `Simulation of ${printableLine(title)}`,
    kicker: `Simulation · ${game.name}`,
    heading: printableLine(title),
    lead: headlineOf(simulation),
    notices: [
      settingNotices(game, opening, changes),
      notes.map((note) => html`<p class="notice urgent">${note}</p>`),
    ],
    body: [body, ledgerSection(simulation)],
    footer: html`Seed ${result.seed} · version ${game.rulesVersion} of ${game.name}'s rules · hash
      <code>${result.hash}</code> · drawn from ${grouped(samples.length)} censuses`,
    style: PLOT_STYLE,
  });
}

function mostNumerous(courses: Course[]): Course[] {
  const peak = ({ figures }: Course): number => Math.max(...figures.map(({ alive = 0 }) => alive));
  const kept = new Set(courses.toSorted((a, b) => peak(b) - peak(a)).slice(0, MOST_CURVES));
  const shown = courses.filter((course) => kept.has(course));
  return shown.map((course, colour) => ({ ...course, colour }));
}

function speciesTable(courses: Course[], samples: Sample[]): Markup {
  const final = ({ figures }: Course): Course["figures"][number] => figures[figures.length - 1];
  const tallies = [...new Set(courses.flatMap((course) => Object.keys(final(course))))].filter(
    (key) => key === "births" || key.startsWith("deaths."),
  );
  const rows = courses.map((course): Content[] => {
    const alive = course.figures.map((each) => each.alive);
    const goneAt =
      alive[0] > 0 && alive.at(-1) === 0
        ? samples[alive.findLastIndex(Boolean) + 1].tick
        : undefined;
    const dot =
      courses.length > MOST_CURVES ? "" : html`<i style="${colourOf(course.colour)}"></i>`;
    return [
      html`${dot}${course.name}`,
      grouped(alive[0]),
      goneAt === undefined
        ? html`<b>${grouped(final(course).alive)}</b>`
        : `died out by tick ${grouped(goneAt)}`,
      `${grouped(Math.min(...alive))} to ${grouped(Math.max(...alive))}`,
      ...tallies.map((key) => grouped(final(course)[key] ?? 0)),
    ];
  });
  const headings = [
    "Species",
    "At first",
    "At the end",
    "Range",
    ...tallies.map((key) => titleOf(key.replace("deaths.", ""))),
  ];
  return section(
    "Species",
    "The range is that of the censuses which the charts are drawn from.",
    tableOf(headings, rows),
  );
}

function ledgerSection(simulation: Simulation): Markup {
  const { ledger } = simulation;
  if (ledger.length === 0) return html``;
  const signed = (change: number): string => (change >= 0.05 ? "+" : "") + grouped(change, 1);
  const rows = [
    ["Opening", ...ledger.map(({ opening }) => grouped(opening, 1))],
    ...Object.keys(ledger[0].flows).map((cause) => [
      html`<span class="quiet">${cause}</span>`,
      ...ledger.map(({ flows }) => signed(flows[cause])),
    ]),
    ["Closing", ...ledger.map(({ closing }) => grouped(closing, 1))],
  ];
  return section(
    "Energy",
    "Every change of energy in the whole run, by its cause.",
    html`<div class="ledger">${tableOf(["", ...accountsOf(simulation)], rows)}</div>`,
  );
}

function tableOf(headings: Content[], rows: Content[][]): Markup {
  const row = ([name, ...cells]: Content[]): Markup =>
    html`<tr>
      <th>${name}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="card">
    <table class="species">
      <thead>
        ${row(headings)}
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}
