import { abbreviator } from "../../league/reports/names.ts";
import { ratingCells, recordColumns, scheduleText } from "../../league/tournament/columns.ts";
import { headlineOf } from "../../league/tournament/headline.ts";
import { meetingsIn, type TournamentSummary } from "../../league/tournament/standings.ts";
import type { TournamentResult } from "../../league/tournament/tournament.ts";
import { table } from "../print.ts";
import { describeSkipped } from "./entries.ts";

/** A larger table would not fit a terminal. The HTML report has it whatever its size. */
const MOST_IN_MATRIX = 12;
const LONGEST = { row: 28, column: 16 };

export function describeTournament(result: TournamentResult): string[] {
  return [...describeStandings(result), ...describeAbsent(result)];
}

function describeAbsent({ skipped, benched }: TournamentResult): string[] {
  return [
    ...describeSkipped(skipped),
    ...benched.map((name) => `${name} kept failing to start. It was benched, and lost the rest.`),
  ];
}

function describeStandings(summary: TournamentSummary): string[] {
  const lead = `${headlineOf(summary)}\n${scheduleText(summary)}`;
  if (summary.matches === 0) return [lead];
  const fits = summary.standings.length <= MOST_IN_MATRIX;
  return [lead, standingsTable(summary), ...(fits ? [headToHeadTable(summary)] : [])];
}

function standingsTable(summary: TournamentSummary): string {
  const columns = recordColumns(summary);
  const short = abbreviator(namesIn(summary), LONGEST.row);
  const rows = summary.standings.map((standing) => [
    String(standing.rank),
    short(standing.name),
    ...ratingCells(standing),
    ...columns.map(([, cell]) => cell(standing)),
  ]);
  return table(
    [["#", "Player", "Rating", "95% interval", ...columns.map(([title]) => title)], ...rows],
    2,
  );
}

function headToHeadTable(summary: TournamentSummary): string {
  const names = namesIn(summary);
  const [row, column] = [LONGEST.row, LONGEST.column].map((length) => abbreviator(names, length));
  const meeting = meetingsIn(summary);
  const cell = (name: string, opponent: string): string => {
    const met = meeting(name, opponent);
    return met ? `${met.wins}-${met.draws}-${met.losses}` : "·";
  };
  return table([
    [summary.seats > 2 ? "Ahead-level-behind" : "Won-drawn-lost", ...names.map(column)],
    ...names.map((name) => [row(name), ...names.map((opponent) => cell(name, opponent))]),
  ]);
}

function namesIn({ standings }: TournamentSummary): string[] {
  return standings.map(({ name }) => name);
}
