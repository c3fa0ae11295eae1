// Like any league, an evaluation loads SQLite and threads only when it is called for.
import type { LeagueEstimate } from "../estimate.ts";
import type { Leaderboard, LeaderboardEntry } from "./board.ts";
import type { EvalResult } from "./evaluate.ts";
import type { LeaderboardOptions } from "./leaderboard.ts";
import type { EvalOptions } from "./options.ts";

export type { EvalOptions, EvalResult, Leaderboard, LeaderboardEntry, LeaderboardOptions };

/** Scores each player on a fixed suite of matches against the built-in bots. */
export async function evaluate(options: EvalOptions): Promise<EvalResult> {
  return (await import("./evaluate.ts")).evaluate(options);
}

/** The models' calls, tokens and cost that such an evaluation would take. It plays nothing. */
export async function estimateEvaluation(
  options: EvalOptions,
): Promise<LeagueEstimate & { suite: string }> {
  return (await import("./evaluate.ts")).estimateEvaluation(options);
}

/** Ranks the players in the folders of separate evaluations. */
export async function leaderboard(
  folders: readonly string[],
  options?: LeaderboardOptions,
): Promise<Leaderboard> {
  return (await import("./leaderboard.ts")).leaderboard(folders, options);
}
