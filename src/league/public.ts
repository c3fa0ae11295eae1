// Leagues need SQLite, threads and perhaps a queue, none of which loads before it is called for.
import { isEvaluationFolder } from "../files/league-folder.ts";
import type { CompareOptions, CompareResult } from "./compare/compare.ts";
import type { CheckOptions, CheckResult } from "./entries/check.ts";
import type { LeagueEstimate } from "./estimate.ts";
import type { QueueWorker, WorkerOptions } from "./queue/worker.ts";
import type { FileOverrides } from "./scenario-file.ts";
import type { SweepOptions, SweepResult } from "./sweep/sweep.ts";

import type { TournamentOptions } from "./tournament/options.ts";
import type { TournamentResult } from "./tournament/tournament.ts";
import type { TuneOptions, TuneResult } from "./tune/tune.ts";
import type { LeagueVerdict, VerifyLeagueOptions } from "./verify/verify.ts";

export type { Evidence } from "./compare/tally.ts";
export type { LeagueOptions, LeagueProgress } from "./options.ts";
export { estimateElo, type EloEstimate } from "./statistics/elo.ts";
export type { Estimate } from "./statistics/intervals.ts";
export { logLikelihoodRatio, type Hypotheses } from "./statistics/sequential-test.ts";
export type { SweepPoint } from "./sweep/measure.ts";
export type { PopulationFigures } from "./sweep/populations.ts";
export type { Standing } from "./tournament/standings.ts";
export type {
  CheckOptions,
  CheckResult,
  CompareOptions,
  CompareResult,
  LeagueEstimate,
  LeagueVerdict,
  QueueWorker,
  SweepOptions,
  SweepResult,
  TournamentOptions,
  TournamentResult,
  TuneOptions,
  TuneResult,
  VerifyLeagueOptions,
  WorkerOptions,
};

/** Builds each bot in the sandbox, plays it under a contest's limits, and says what to mend. */
export async function check(options: CheckOptions): Promise<CheckResult> {
  return (await import("./entries/check.ts")).check(options);
}

/** Plays pairs of matches until it is known whether the first player is better than the second. */
export async function compare(options: CompareOptions): Promise<CompareResult> {
  return (await import("./compare/compare.ts")).compare(options);
}

/** Plays a round robin, a gauntlet or Swiss rounds, and rates the players. */
export async function tournament(options: TournamentOptions): Promise<TournamentResult> {
  return (await import("./tournament/tournament.ts")).tournament(options);
}

/** Reads a tournament file, as options for `tournament`. */
export async function readTournament(
  file: string,
  overrides?: FileOverrides,
): Promise<TournamentOptions> {
  return (await import("./tournament/file.ts")).readTournament(file, overrides);
}

/** Plays the same seeds under every combination of some settings. */
export async function sweep(options: SweepOptions): Promise<SweepResult> {
  return (await import("./sweep/sweep.ts")).sweep(options);
}

/** Searches for the best values of a bot's parameters, and tests them against the starting ones. */
export async function tune(options: TuneOptions): Promise<TuneResult> {
  return (await import("./tune/tune.ts")).tune(options);
}

/** The models' calls, tokens and cost that such a league would take. It plays nothing. */
export async function estimateLeague(
  ...[command, options]:
    | [command: "compare", options: CompareOptions]
    | [command: "tournament", options: TournamentOptions]
    | [command: "sweep", options: SweepOptions]
    | [command: "tune", options: TuneOptions]
): Promise<LeagueEstimate> {
  if (command === "tournament")
    return (await import("./entries/estimate.ts")).estimateTournament(options);
  const { estimateLeague: estimate } = await import("./estimate.ts");
  if (command === "compare")
    return estimate(await (await import("./compare/compare.ts")).compareLeague(options));
  if (command === "tune")
    return estimate(await (await import("./tune/tune.ts")).tuneLeague(options));
  return estimate(await (await import("./sweep/sweep.ts")).sweepLeague(options));
}

/** Checks every replay in a league's or an evaluation's folder, and that its results follow from its matches. */
export async function verifyLeague(
  folder: string,
  options?: VerifyLeagueOptions,
): Promise<LeagueVerdict> {
  if (isEvaluationFolder(folder))
    return (await import("./eval/verify.ts")).verifyEvaluation(folder, options);
  return (await import("./verify/verify.ts")).verifyLeague(folder, options);
}

/** Plays the matches that leagues hand to a queue, until it is closed. */
export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  return (await import("./queue/worker.ts")).startWorker(options);
}
