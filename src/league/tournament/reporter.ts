import { csvOf } from "../../files/csv.ts";
import type { PlanOf } from "../plan.ts";
import type { Reporter } from "../reporter.ts";
import { percent } from "../reports/figures.ts";
import { section } from "../reports/frame.ts";
import { html, type Markup } from "../reports/markup.ts";
import { abbreviator } from "../reports/names.ts";
import { matchListLink, page } from "../reports/page.ts";
import { intervalBars, nameCell, table } from "../reports/table.ts";
import { ratingCells, recordColumns, scheduleText } from "./columns.ts";
import { headlineOf } from "./headline.ts";
import { shareOf, type HeadToHead } from "./scoreboard.ts";
import { meetingsIn, standingsOf, type TournamentSummary } from "./standings.ts";

/** With more entrants, the matrix names its columns by number and drops the counts. */
const ROOMY_ENTRANTS = 10;
const LONGEST_HEAD = 15;

export const tournamentReporter: Reporter<PlanOf<"tournament">, TournamentSummary> = {
  summarise: standingsOf,
  csv: ({ standings }) => csvOf(standings),
  html: (summary) =>
    page({ kind: "Tournament", title: headlineOf(summary), lead: scheduleText(summary), summary }, [
      section(
        "Standings",
        `${summary.seats > 2 ? "Plackett-Luce" : "Bradley-Terry"} ratings in Elo, with the mean at 0. The bars are 95% intervals.`,
        standingsTable(summary),
      ),
      section(
        "Head to head",
        summary.seats > 2
          ? "The row's share of the points against the column, and how often it came ahead, level and behind."
          : "The row's share of the points against the column, and its wins, draws and losses.",
        matrix(summary),
      ),
    ]),
};

function standingsTable(summary: TournamentSummary): Markup {
  const { standings } = summary;
  const columns = recordColumns(summary);
  const hasReplays = summary.headToHead.some(({ replay }) => replay !== undefined);
  const least = Math.min(-1, ...standings.map(({ low }) => low));
  const most = Math.max(1, ...standings.map(({ high }) => high));
  const bar = intervalBars(least, most, [0]);
  const rows = standings.map((standing) => {
    const { rank, name, rating, low, high } = standing;
    const [figure, interval] = ratingCells(standing);
    const figures = columns.map(([, cell, result]) => {
      const text = cell(standing);
      const isListed = hasReplays && result && text !== "0";
      return html`<td>${isListed ? matchListLink({ player: name, result }, text) : text}</td>`;
    });
    return html`<tr>
      <td class="quiet">${rank}</td>
      ${nameCell(name)}
      <td><b>${figure}</b></td>
      <td class="quiet">${interval}</td>
      <td class="wide optional">${bar(rating, low, high)}</td>
      ${figures}
    </tr>`;
  });
  const head = html`<tr>
    <td>#</td>
    <th>Player</th>
    <td>Rating</td>
    <td>Interval</td>
    <td class="optional"></td>
    ${columns.map(([title]) => html`<td>${title}</td>`)}
  </tr>`;
  return table({ head, rows });
}

function matrix(summary: TournamentSummary): Markup {
  const names = summary.standings.map(({ name }) => name);
  const isRoomy = names.length <= ROOMY_ENTRANTS;
  const meeting = meetingsIn(summary);
  const rows = names.map(
    (name, row) =>
      html`<tr>
        ${nameCell(name, isRoomy ? "" : `${row + 1}. `)}
        ${names.map((opponent) => matrixCell(meeting(name, opponent), isRoomy))}
      </tr>`,
  );
  const short = abbreviator(names, LONGEST_HEAD);
  const heads = names.map(
    (name, column) => html`<td title="${name}">${isRoomy ? short(name) : column + 1}</td>`,
  );
  const head = html`<tr>
    <th></th>
    ${heads}
  </tr>`;
  return table({ head, rows, look: isRoomy ? "grid roomy" : "grid" });
}

function matrixCell(meeting: HeadToHead | undefined, isRoomy: boolean): Markup {
  const share = meeting && shareOf(meeting);
  if (!meeting || share === undefined) return html`<td></td>`;
  const { name, opponent, wins, draws, losses, replay } = meeting;
  const counts = `${wins}–${draws}–${losses}`;
  const label = isRoomy
    ? html`<b>${percent(share)}</b><small>${counts}</small>`
    : Math.round(100 * share);
  return html`<td
    class="${share < 0.5 ? "behind" : "ahead"}"
    style="--heat:${percent(Math.abs(2 * share - 1))}"
    title="${name} against ${opponent}: ${counts}"
  >
    ${replay === undefined ? label : matchListLink({ player: name, against: opponent }, label)}
  </td>`;
}
