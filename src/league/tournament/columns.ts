// The standings as people read them, in the terminal and in the report.
import { plural } from "../../core/wording.ts";
import { grouped, percent, signed } from "../reports/figures.ts";
import { isRated, shareOf, type Standing, type TournamentSummary } from "./standings.ts";

type Column = [title: string, cell: (standing: Standing) => string];

const FOR_ALL: Column[] = [
  ["Score", (standing) => percent(shareOf(standing))],
  ["Wins", ({ wins }) => grouped(wins)],
  ["Draws", ({ draws }) => grouped(draws)],
  ["Losses", ({ losses }) => grouped(losses)],
  ["Forfeits", ({ forfeits }) => grouped(forfeits)],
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
  return standings.some(({ tokens }) => tokens !== null) ? [...FOR_ALL, ...FOR_MODELS] : FOR_ALL;
}

/** The rating, and its interval. */
export function ratingCells(standing: Standing): [string, string] {
  const { rating, low, high } = standing;
  return isRated(standing)
    ? [signed(rating), `${signed(low)} to ${signed(high)}`]
    : ["unrated", "-"];
}

function dollars(cost: number | null): string {
  return cost === null ? "unknown" : `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`;
}

/** Who leads, and whether the intervals bear it out. */
export function leaderText({ standings, matches, complete }: TournamentSummary): string {
  const [first, second] = standings;
  if (matches === 0) return "No pair of matches was finished.";
  if (second.rank === 1) {
    const level = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
    return `${level.length > 3 ? plural(level.length, "player") : new Intl.ListFormat("en-GB").format(level)} are level.`;
  }
  const leads = `${first.name} ${complete ? "comes first" : "leads so far"}`;
  return first.low > second.high
    ? `${leads}.`
    : `${leads}, but its interval overlaps ${second.name}'s.`;
}

export function scheduleText({ schedule, pairs, matches }: TournamentSummary): string {
  const kind = schedule === "gauntlet" ? "A gauntlet" : "A round robin";
  return `${kind} with ${plural(pairs, "pair")} for each pairing: ${grouped(matches)} rated matches.`;
}
