// A leaderboard as people read it, in the terminal and on its page.
import { plural } from "../../core/wording.ts";
import { dollars, grouped, seconds } from "../reports/figures.ts";
import type { Leaderboard, LeaderboardEntry } from "./board.ts";
import type { Scored } from "./results.ts";
import { SUITE_GAMES } from "./suite.ts";

export type Column = [title: string, cell: (entry: LeaderboardEntry) => string];

const RECORD_COLUMNS: Column[] = [
  ["W–D–L", ({ wins, draws, losses }) => `${wins}–${draws}–${losses}`],
  ["Forfeits", ({ forfeits }) => grouped(forfeits)],
  ["Rejected", ({ rejectedOrders }) => grouped(rejectedOrders)],
];

const MODEL_COLUMNS: Column[] = [
  ["Calls", ({ calls }) => grouped(calls)],
  ["Retries", ({ retries }) => grouped(retries)],
  ["Unusable", ({ unusableAnswers }) => grouped(unusableAnswers)],
  ["Tokens", ({ inputTokens, outputTokens }) => grouped(inputTokens + outputTokens)],
  ["Latency", ({ latencyMs, calls }) => seconds(latencyMs / calls)],
  ["Cost", ({ cost }) => dollars(cost)],
];

export function gameColumns({ games }: Leaderboard): Column[] {
  return games.map((game) => [
    game,
    (entry) => (game in entry.games ? withReach(entry.games[game]) : "-"),
  ]);
}

export function recordColumns({ players }: Leaderboard): Column[] {
  if (players.every(({ calls }) => calls === 0)) return RECORD_COLUMNS;
  const forModels = MODEL_COLUMNS.map(([title, cell]): Column => [
    title,
    (entry) => (entry.calls > 0 ? cell(entry) : "-"),
  ]);
  return [...RECORD_COLUMNS, ...forModels];
}

/** The score, and its interval. */
export function scoreCells({ score, low, high }: Scored): [string, string] {
  if (score === null || low === null || high === null) return ["unfinished", "-"];
  return [grouped(score, 1), `${grouped(low, 1)} to ${grouped(high, 1)}`];
}

export function headlineOf({ players }: Leaderboard): string {
  const [first, ...others] = players.filter(({ rank }) => rank !== null) as [
    LeaderboardEntry?,
    ...LeaderboardEntry[],
  ];
  if (!first) return "Nobody has finished the suite yet.";
  const scores = `${first.name} scores ${scoreCells(first)[0]}`;
  const near = others.filter(({ high }) => (high ?? 0) >= (first.low ?? 0));
  if (near.length === 0) return others.length === 0 ? `${scores}.` : `${scores}, and comes first.`;
  const whose =
    near.length === 1 ? `${near[0].name}'s` : `those of ${plural(near.length, "other")}`;
  return `${scores}, but its interval overlaps ${whose}.`;
}

export function scaleText({ suite, games }: Leaderboard): string {
  const part = games.length < SUITE_GAMES.length ? `, ${games.join(" and ")} only` : "";
  return `Suite ${suite}${part}. Random play scores 0, and each game's champion 100.`;
}

function withReach({ score, high }: Scored): string {
  return score === null || high === null
    ? "unfinished"
    : `${grouped(score)} ± ${grouped(high - score)}`;
}
