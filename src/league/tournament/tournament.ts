import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { requireSeats } from "../../core/game.ts";
import { requireOptions } from "../../core/schema/options.ts";
import { parseOrThrow } from "../../core/schema/problems.ts";
import { layersOf } from "../config.ts";
import { gameOf, requireFewEnough, runLeague } from "../league.ts";
import { DEFAULT_PAIRS, MAX_ENTRANTS } from "../limits.ts";
import { LEAGUE_OPTIONS, roundsSchema, type LeagueOptions } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import type { RunReport } from "../summary.ts";
import { tournamentReporter } from "./reporter.ts";
import type { TournamentSummary } from "./standings.ts";

/** Bots are sandboxed unless `sandbox` is false. */
export interface TournamentOptions extends LeagueOptions {
  /** Pairs of matches for each pairing. */
  pairs?: number;
  /** The first player meets each of the others, who do not meet. */
  gauntlet?: boolean;
}

export type TournamentResult = TournamentSummary & RunReport;

const OWN_OPTIONS = { pairs: true, gauntlet: true } as const;

const termsSchema = z.object({
  pairs: roundsSchema.default(DEFAULT_PAIRS),
  gauntlet: z.boolean().default(false),
});

export async function tournament(options: TournamentOptions): Promise<TournamentResult> {
  requireOptions("tournament", options, { ...LEAGUE_OPTIONS, ...OWN_OPTIONS });
  const { pairs, gauntlet } = parseOrThrow(termsSchema, options, "tournament");
  const game = await gameOf(options);
  const entrants = options.players.length;
  if (entrants < 2 || entrants > MAX_ENTRANTS)
    throw new InputError(`A tournament takes from 2 to ${MAX_ENTRANTS} players, not ${entrants}.`);
  requireSeats(game, 2);
  const pairings = gauntlet ? entrants - 1 : (entrants * (entrants - 1)) / 2;
  requireFewEnough(2 * pairs * pairings, "Lower --pairs.");
  return runLeague<PlanOf<"tournament">, TournamentSummary>({
    game,
    options: { ...options, sandbox: options.sandbox ?? true },
    terms: {
      command: "tournament",
      config: layersOf(game, options).resolve(),
      rounds: pairs,
      gauntlet,
    },
    reporter: tournamentReporter,
  });
}
