import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { requireSeats } from "../../core/game.ts";
import { requireOptions } from "../../core/schema/options.ts";
import { parseOrThrow } from "../../core/schema/problems.ts";
import { layersOf } from "../config.ts";
import { gameOf, requireFewEnough, runLeague } from "../league.ts";
import { DEFAULT_PAIRS, DEFAULT_SEEDS, MAX_SWEEP_TICKS } from "../limits.ts";
import { LEAGUE_OPTIONS, roundsSchema, type LeagueOptions } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import type { RunReport } from "../summary.ts";
import { parseAxis } from "./axes.ts";
import type { SweepSummary } from "./measure.ts";
import { pointsOf } from "./points.ts";
import { sweepReporter } from "./reporter.ts";

export interface SweepOptions extends Omit<LeagueOptions, "players"> {
  /** With none, each run is a simulation. */
  players?: LeagueOptions["players"];
  /** Each is `key=from:to:step` or `key=a,b,c`. Every combination is a point. */
  vary: readonly string[];
  /** How many seeds each point plays, once in each seating. */
  seeds?: number;
  /** The same as `seeds`, by the name that it has for two players. */
  pairs?: number;
  /** The length of a simulation; that of a match if left out. */
  ticks?: number;
}

export type SweepResult = SweepSummary & RunReport;

const OWN_OPTIONS = { vary: true, seeds: true, pairs: true, ticks: true } as const;

const termsSchema = z.object({
  vary: z.array(z.string()).min(1),
  seeds: roundsSchema.optional(),
  pairs: roundsSchema.optional(),
  ticks: z.number().int().min(1).max(MAX_SWEEP_TICKS).optional(),
});

export async function sweep(given: SweepOptions): Promise<SweepResult> {
  requireOptions("sweep", given, { ...LEAGUE_OPTIONS, ...OWN_OPTIONS });
  const { players = [], ...options } = given;
  const { vary, seeds, pairs, ticks } = parseOrThrow(termsSchema, options, "sweep");
  if (seeds !== undefined && pairs !== undefined)
    throw new InputError("--pairs and --seeds both say how many seeds to play. Give one of them.");
  if (ticks !== undefined && players.length > 0)
    throw new InputError("--ticks is for a sweep without players. A match ends by its own rules.");
  const game = await gameOf(options);
  requireSeats(game, players.length);
  const axes = vary.map(parseAxis);
  const shared = layersOf(game, options);
  const config = shared.written;
  const points = pointsOf(game, shared, axes);
  const rounds = seeds ?? pairs ?? (players.length > 0 ? DEFAULT_PAIRS : DEFAULT_SEEDS);
  requireFewEnough(
    points.length * rounds * Math.max(1, players.length),
    "Take fewer points or seeds.",
  );
  return runLeague<PlanOf<"sweep">, SweepSummary>({
    game,
    options: { ...options, players },
    terms: { command: "sweep", config, rounds, ticks, axes, points },
    reporter: sweepReporter,
  });
}
