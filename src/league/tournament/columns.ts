// The standings as people read them, in the terminal and in the report.
import { plural } from "../../core/wording.ts";
import type { Outcome } from "../../replay/addresses.ts";
import { dollars, grouped, percent, signed } from "../reports/figures.ts";
import { isRated, shareOf, type Standing, type TournamentSummary } from "./standings.ts";

/** `counts` is given for a count of matches. */
type Column = [title: string, cell: (standing: Standing) => string, counts?: Outcome];

const FOR_ALL: Column[] = [
  ["Score", (standing) => percent(shareOf(standing))],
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

export function recordColumns({ standings }: TournamentSummary): Column[] {
  const hasModels = standings.some(({ tokens }) => tokens !== null);
  return hasModels ? [...FOR_ALL, ...FOR_MODELS] : FOR_ALL;
}

/** The rating, and its interval. */
export function ratingCells(standing: Standing): [string, string] {
  const { rating, low, high } = standing;
  return isRated(standing)
    ? [signed(rating), `${signed(low)} to ${signed(high)}`]
    : ["unrated", "-"];
}

export function scheduleText({ schedule, pairs, matches }: TournamentSummary): string {
  const kind = schedule === "gauntlet" ? "A gauntlet" : "A round robin";
  return `${kind} with ${plural(pairs, "pair")} for each pairing: ${grouped(matches)} rated matches.`;
}
