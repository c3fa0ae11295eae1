// A leaderboard's page and CSV.
import { csvOf } from "../../files/csv.ts";
import { grouped } from "../reports/figures.ts";
import { frame, section } from "../reports/frame.ts";
import { html, type Markup } from "../reports/markup.ts";
import { withNamesIsolated } from "../reports/names.ts";
import { intervalBars, nameCell, row, table } from "../reports/table.ts";
import type { Leaderboard, LeaderboardEntry } from "./board.ts";
import { gameColumns, headlineOf, recordColumns, scaleText, scoreCells } from "./columns.ts";
import { costChart, type CostAxis } from "./cost-chart.ts";
import { addUp } from "./totals.ts";

const COST_AXES: CostAxis[] = [
  { title: "Cost in US dollars", valueOf: ({ cost }) => cost, prefix: "$" },
  {
    title: "Tokens",
    valueOf: ({ inputTokens, outputTokens }) => inputTokens + outputTokens,
    prefix: "",
  },
];

export function boardCsv({ suite, games, players }: Leaderboard): string {
  return csvOf(
    players.map((entry) => {
      const { rank, name, score, low, high, seeds } = entry;
      const byGame = games.flatMap((game) =>
        (["score", "low", "high"] as const).map(
          (key) => [`${game}.${key}`, game in entry.games ? entry.games[game][key] : null] as const,
        ),
      );
      const { latencyMs, ...totals } = addUp([entry]);
      const meanLatencyMs = totals.calls > 0 ? Math.round(latencyMs / totals.calls) : null;
      const overall = { rank, name, score, low, high };
      return { ...overall, ...Object.fromEntries(byGame), ...totals, meanLatencyMs, suite, seeds };
    }),
  );
}

export function boardPage(board: Leaderboard): string {
  return frame({
    title: "Leaderboard",
    kicker: "Leaderboard",
    heading: withNamesIsolated(headlineOf(board), board.players),
    lead: scaleText(board),
    body: [...boardSections(board), playerSection(board)],
    footer: "A score depends only on the player's own matches against the ladder of built-in bots.",
  });
}

export function boardSections(board: Leaderboard): Markup[] {
  const note =
    "Rejected counts parts of orders. Unusable counts the turns that fell back on default orders after a retry. Latency is the mean of a call.";
  return [
    section("Scores", "The bars and the figures after ± are 95% intervals.", scoreTable(board)),
    costSection(board),
    section("Record", note, recordTable(board)),
    ladderSection(board),
  ];
}

function scoreTable(board: Leaderboard): Markup {
  const { players } = board;
  const least = Math.min(0, ...players.map(({ low }) => low ?? 0));
  const most = Math.max(100, ...players.map(({ high }) => high ?? 0));
  const bar = intervalBars(least, most, [0, 100]);
  const track = ({ score, low, high }: LeaderboardEntry): Markup =>
    score === null || low === null || high === null ? html`` : bar(score, low, high);
  const columns = gameColumns(board);
  const rows = players.map((entry) => {
    const [score, interval] = scoreCells(entry);
    return html`<tr>
      ${nameCell(entry.name, entry.rank === null ? "" : `${entry.rank}. `)}
      <td><b>${score}</b></td>
      <td class="quiet">${interval}</td>
      <td class="wide">${track(entry)}</td>
      ${columns.map(([, cell]) => html`<td>${cell(entry)}</td>`)}
    </tr>`;
  });
  const titles = columns.map(([title]) => title);
  return table({ head: row(["Player", "Score", "Interval", "", ...titles]), rows });
}

function recordTable(board: Leaderboard): Markup {
  const columns = recordColumns(board);
  return table({
    head: row(["Player", ...columns.map(([title]) => title)]),
    rows: board.players.map((entry) =>
      row([entry.name, ...columns.map(([, cell]) => cell(entry))]),
    ),
  });
}

function costSection({ players }: Leaderboard): Markup {
  if (!players.some(({ calls, score }) => calls > 0 && score !== null)) return html``;
  return section(
    "Score against cost",
    "For all of a model's matches. One whose price is unknown or 0 is shown only by its tokens.",
    html`<div class="charts">${COST_AXES.map((axis) => costChart(players, axis))}</div>`,
  );
}

function ladderSection({ ladders }: Leaderboard): Markup {
  const lines = Object.entries(ladders).map(([game, ladder]) => {
    const rungs = ladder.map(({ name, rating }) => `${name} ${grouped(rating)}`);
    return html`<div><b>${game}:</b> ${rungs.join(" · ")}</div>`;
  });
  const note =
    "The pinned scores of the built-in bots. A model that never answers plays as idle does.";
  return section("The ladders", note, html`<div class="card">${lines}</div>`);
}

function playerSection({ players }: Leaderboard): Markup {
  const rows = players.map(({ name, seeds, games }) => {
    const sources = new Set(Object.values(games).map(({ source }) => source));
    return html`<tr>
      ${nameCell(name)}
      <td>${seeds}</td>
      <td class="text wide path"><code>${[...sources].join(" · ")}</code></td>
    </tr>`;
  });
  return section(
    "Players",
    "Each as it was entered.",
    table({ head: row(["Player", "Seeds", ""]), rows }),
  );
}
