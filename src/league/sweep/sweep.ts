import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { requireSeats } from "../../core/game.ts";
import { readLayers } from "../../files/config.ts";
import { requireFewEnough, runLeague, type League } from "../league.ts";
import { DEFAULT_PAIRS, DEFAULT_SEEDS, MAX_SWEEP_TICKS } from "../limits.ts";
import { leagueSchema, parseOptions, roundsSchema } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import { gameOf, layersOf } from "../scenario.ts";
import type { RunReport } from "../summary.ts";
import { parseAxis } from "./axes.ts";
import type { SweepSummary } from "./measure.ts";
import { pointsOf } from "./points.ts";
import { sweepReporter } from "./reporter.ts";

export const sweepSchema = leagueSchema.extend({
  /** With none, each run is a simulation. */
  players: leagueSchema.shape.players.optional(),
  /** Each is `key=from:to:step` or `key=a,b,c`. Every combination is a point. */
  vary: z.array(z.string()).min(1).readonly(),
  /** How many seeds each point plays, once in each seating. */
  seeds: roundsSchema.optional(),
  /** The same as `seeds`, by the name that it has for two players. */
  pairs: roundsSchema.optional(),
  /** The length of a simulation; that of a match if left out. */
  ticks: z.number().int().min(1).max(MAX_SWEEP_TICKS).optional(),
});

export type SweepOptions = z.input<typeof sweepSchema>;
export type SweepResult = SweepSummary & RunReport;

export async function sweep(given: SweepOptions): Promise<SweepResult> {
  return runLeague(await sweepLeague(given));
}

export async function sweepLeague(
  given: SweepOptions,
): Promise<League<PlanOf<"sweep">, SweepSummary>> {
  const options = parseOptions("sweep", sweepSchema, given);
  const { players = [], vary, seeds, pairs, ticks } = options;
  if (seeds !== undefined && pairs !== undefined)
    throw new InputError("--pairs and --seeds both say how many seeds to play. Give one of them.");
  if (ticks !== undefined && players.length > 0)
    throw new InputError("--ticks is for a sweep without players. A match ends by its own rules.");
  const game = await gameOf(options);
  requireSeats(game, players.length);
  const axes = vary.map(parseAxis);
  const shared = await readLayers(game, layersOf(options));
  const config = shared.written;
  const points = pointsOf(game, shared, axes);
  const rounds = seeds ?? pairs ?? (players.length > 0 ? DEFAULT_PAIRS : DEFAULT_SEEDS);
  requireFewEnough(
    points.length * rounds * Math.max(1, players.length),
    "Take fewer points or seeds.",
  );
  return {
    game,
    options: { ...options, players },
    terms: { command: "sweep", config, rounds, ticks, axes, points },
    reporter: sweepReporter,
  };
}
