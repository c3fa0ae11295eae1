// The standings as people read them, in the terminal and in the report.
import { plural } from "../../core/wording.ts";
import type { Outcome } from "../../replay/addresses.ts";
import { dollars, grouped, percent, signed } from "../reports/figures.ts";
import { isRated, shareOf } from "./scoreboard.ts";
import type { Standing, TournamentSummary } from "./standings.ts";

/** `counts` is given for a count of matches. */
type Column = [title: string, cell: (standing: Standing) => string, counts?: Outcome];

const SHARE: Column = ["Score", (standing) => percent(shareOf(standing))];
const PLACE: Column = ["Mean place", ({ meanPlace }) => (meanPlace ? grouped(meanPlace, 2) : "-")];

const FOR_ALL: Column[] = [
  ["Game score", ({ meanScore }) => (meanScore === null ? "-" : grouped(meanScore, 1))],
  ["Wins", ({ wins }) => grouped(wins), "win"],
  ["Draws", ({ draws }) => grouped(draws), "draw"],
  ["Losses", ({ losses }) => grouped(losses), "loss"],
  ["Forfeits", ({ forfeits }) => grouped(forfeits), "forfeit"],
  ["Rejected", ({ rejectedOrders }) => grouped(rejectedOrders)],
];

const FOR_MODELS: Column[] = [
  [
    "Unusable",
    ({ unusableAnswers }) => (unusableAnswers === null ? "-" : grouped(unusableAnswers)),
  ],
  ["Tokens", ({ tokens }) => (tokens === null ? "-" : grouped(tokens))],
  ["Cost", ({ tokens, cost }) => (tokens === null ? "-" : dollars(cost))],
];

export function recordColumns({ standings, seats }: TournamentSummary): Column[] {
  const hasModels = standings.some(({ tokens }) => tokens !== null);
  return [seats > 2 ? PLACE : SHARE, ...FOR_ALL, ...(hasModels ? FOR_MODELS : [])];
}

/** The rating, and its interval. */
export function ratingCells(standing: Standing): [string, string] {
  const { rating, low, high } = standing;
  return isRated(standing)
    ? [signed(rating), `${signed(low)} to ${signed(high)}`]
    : ["unrated", "-"];
}

export function scheduleText(summary: TournamentSummary): string {
  const { schedule, pairs, seats, rounds = 0, matches } = summary;
  const kind = {
    gauntlet: "A gauntlet",
    "round-robin": "A round robin",
    swiss: `A Swiss tournament of ${plural(rounds, "round")}`,
  }[schedule];
  const each =
    seats > 2
      ? `${seats} seats, and ${plural(pairs, "seed")} for each table from every seat`
      : `${plural(pairs, "pair")} for each pairing`;
  return `${kind} with ${each}: ${grouped(matches)} rated matches.`;
}
