// The scores of one or more evaluations, ranked. It holds no secret seed, so it may be published.
import { basename, resolve } from "node:path";
import { UNSCORED, type EvalSummary, type GameScore, type Rung, type Scored } from "./results.ts";
import { overallOf, type Score } from "./score.ts";
import { SUITE, SUITE_GAMES } from "./suite.ts";
import { addUp, type Totals } from "./totals.ts";

const BOARD_FORMAT = 1;

export interface LeaderboardEntry extends Scored, Totals {
  /** From 1. A player who has not finished every game has no rank and no overall score. */
  rank: number | null;
  name: string;
  seeds: "public" | "secret";
  /** By the game's name. */
  games: Record<string, GameScore>;
}

export interface Leaderboard {
  format: number;
  suite: string;
  /** Those that the overall score is the mean of. */
  games: string[];
  /** Best first. */
  players: LeaderboardEntry[];
  /** The pinned scores of each game's built-in bots. */
  ladders: Record<string, Rung[]>;
}

/** One evaluation, with a summary for each game that it has begun. */
export interface Evaluation {
  folder: string;
  summaries: EvalSummary[];
}

export function boardOf(
  suite: string,
  runs: readonly Evaluation[],
  wanted?: string[],
): Leaderboard {
  const summaries = runs.flatMap((run) => run.summaries);
  const games = wanted ?? SUITE_GAMES.filter((name) => summaries.some(({ game }) => game === name));
  const entries = withDistinctNames(
    runs.map((run) => entriesOf(run, games)),
    runs,
  );
  return {
    format: BOARD_FORMAT,
    suite,
    games,
    players: ranked(entries),
    ladders: Object.fromEntries(summaries.map(({ game, ladder }) => [game, ladder])),
  };
}

function entriesOf({ summaries }: Evaluation, games: string[]): LeaderboardEntry[] {
  const names = new Set(summaries.flatMap(({ players }) => players.map(({ name }) => name)));
  const seeds = summaries.every(({ seed }) => seed === SUITE.publicSeed) ? "public" : "secret";
  return [...names].map((name) => {
    const own = summaries.flatMap(({ game, players }) =>
      players.filter((player) => player.name === name).map((player) => [game, player] as const),
    );
    const parts = own.map(([, part]) => part);
    const scores = parts.filter((part): part is GameScore & Score => part.score !== null);
    const overall = scores.length === games.length ? overallOf(scores.map(scoreIn)) : UNSCORED;
    return { rank: null, name, ...overall, seeds, ...addUp(parts), games: Object.fromEntries(own) };
  });
}

function scoreIn({ score, low, high, standardError, degreesOfFreedom }: Score): Score {
  return { score, low, high, standardError, degreesOfFreedom };
}

/** A name that several runs use gets its folder's name, or else the folder's place in the list. */
function withDistinctNames(
  entries: LeaderboardEntry[][],
  runs: readonly Evaluation[],
): LeaderboardEntry[] {
  const folders = runs.map(({ folder }) => basename(resolve(folder)));
  const labels =
    new Set(folders).size === runs.length ? folders : runs.map((_, i) => `run ${i + 1}`);
  const names = entries.flat().map(({ name }) => name);
  return entries.flatMap((own, i) =>
    own.map((entry) => {
      const isShared = names.indexOf(entry.name) !== names.lastIndexOf(entry.name);
      return isShared ? { ...entry, name: `${entry.name} (${labels[i]})` } : entry;
    }),
  );
}

function ranked(entries: LeaderboardEntry[]): LeaderboardEntry[] {
  const rankOf = (own: number): number =>
    1 + entries.filter(({ score }) => score !== null && score > own).length;
  const last = entries.length + 1;
  return entries
    .map((entry) => ({ ...entry, rank: entry.score === null ? null : rankOf(entry.score) }))
    .sort((a, b) => (a.rank ?? last) - (b.rank ?? last) || (a.name < b.name ? -1 : 1));
}
