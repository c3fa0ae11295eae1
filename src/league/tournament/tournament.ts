import { InputError } from "../../core/errors.ts";
import { requireFewEnough, runLeague, type League } from "../league.ts";
import { DEFAULT_PAIRS, MAX_ENTRANTS } from "../limits.ts";
import { parseOptions } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import { scenarioOf } from "../scenario.ts";
import type { RunReport } from "../summary.ts";
import { tournamentSchema, type TournamentOptions } from "./options.ts";
import { tournamentReporter } from "./reporter.ts";
import type { TournamentSummary } from "./standings.ts";

export type TournamentResult = TournamentSummary & RunReport;

export async function tournament(given: TournamentOptions): Promise<TournamentResult> {
  return runLeague(await tournamentLeague(given));
}

export async function tournamentLeague(
  given: TournamentOptions,
): Promise<League<PlanOf<"tournament">, TournamentSummary>> {
  const options = parseOptions("tournament", tournamentSchema, given);
  const { pairs = DEFAULT_PAIRS, gauntlet = false, sandbox = true, onRating } = options;
  const entrants = options.players.length;
  if (entrants < 2 || entrants > MAX_ENTRANTS)
    throw new InputError(`A tournament takes from 2 to ${MAX_ENTRANTS} players, not ${entrants}.`);
  const pairings = gauntlet ? entrants - 1 : (entrants * (entrants - 1)) / 2;
  requireFewEnough(2 * pairs * pairings, "Lower --pairs.");
  const { game, config } = await scenarioOf(options, 2);
  return {
    game,
    options: { ...options, sandbox },
    terms: { command: "tournament", config, rounds: pairs, gauntlet },
    reporter: tournamentReporter,
    onSummarising: onRating,
  };
}
