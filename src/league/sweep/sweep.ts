import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { requireSeats } from "../../core/game.ts";
import { readLayers } from "../../files/config.ts";
import { plannedTicks } from "../../match/simulate.ts";
import { withParams } from "../../players/params.ts";
import { requireFewEnough, runLeague, type League } from "../league.ts";
import { DEFAULT_PAIRS, DEFAULT_SEEDS, MAX_SERIES_SAMPLES, MAX_SWEEP_TICKS } from "../limits.ts";
import { leagueSchema, parseOptions, roundsSchema } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import { grouped } from "../reports/figures.ts";
import { gameOf, layersOf } from "../scenario.ts";
import { sum } from "../statistics/pairs.ts";
import type { RunReport } from "../summary.ts";
import { parseAxis } from "./axes.ts";
import type { SweepSummary } from "./measure.ts";
import { paramAxesOf } from "./params.ts";
import { pointsOf } from "./points.ts";
import { sweepReporter } from "./reporter.ts";
import { SERIES_FILE } from "./tables.ts";

export const sweepSchema = leagueSchema.extend({
  /** With none, each run is a simulation. */
  players: leagueSchema.shape.players.optional(),
  /** Each is `key=from:to:step` or `key=a,b,c`. Every combination is a point. `params.name` is a bot's parameter. */
  vary: z.array(z.string()).min(1).readonly(),
  /** How many seeds each point plays, once in each seating. */
  seeds: roundsSchema.optional(),
  /** The same as `seeds`, by the name that it has for two players. */
  pairs: roundsSchema.optional(),
  /** The length of a simulation; that of a match if left out. */
  ticks: z.number().int().min(1).max(MAX_SWEEP_TICKS).optional(),
  /** Keeps each species' census at every so many ticks, for the `out` folder's series.csv. */
  every: z.number().int().min(1).max(MAX_SWEEP_TICKS).optional(),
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
  const { players = [], vary, seeds, pairs, ticks, every } = options;
  if (seeds !== undefined && pairs !== undefined)
    throw new InputError("--pairs and --seeds both say how many seeds to play. Give one of them.");
  if (ticks !== undefined && players.length > 0)
    throw new InputError("--ticks is for a sweep without players. A match ends by its own rules.");
  if (every !== undefined && players.length > 0)
    throw new InputError("--every is for a sweep without players. A match has its replay.");
  if (every !== undefined && options.out === undefined)
    throw new InputError(`--every writes ${SERIES_FILE}, so give a folder for it with --out.`);
  const game = await gameOf(options);
  requireSeats(game, players.length);
  const axes = vary.map(parseAxis);
  const paramAxes = paramAxesOf(game, axes, players);
  const shared = await readLayers(game, layersOf(options));
  const config = shared.written;
  const points = pointsOf(game, shared, axes, {
    players: players.length,
    warn: options.onNotice,
    paramAxes,
  });
  const rounds = seeds ?? pairs ?? (players.length > 0 ? DEFAULT_PAIRS : DEFAULT_SEEDS);
  requireFewEnough(
    points.length * rounds * Math.max(1, players.length),
    "Take fewer points or seeds.",
  );
  if (every !== undefined) {
    const lengths = points.map((point) => plannedTicks(game, point.config, ticks) ?? 0);
    requireShortSeries(lengths, rounds, every);
  }
  return {
    game,
    options: { ...options, players },
    terms: { command: "sweep", config, rounds, ticks, every, axes, points },
    reporter: sweepReporter,
    checkEntrants(entrants) {
      for (const [i, params] of points[0].params?.entries() ?? []) withParams(entrants[i], params);
    },
  };
}

/** `lengths` has the ticks of each point's simulations. */
function requireShortSeries(lengths: number[], rounds: number, every: number): void {
  const { run, sweep: all } = MAX_SERIES_SAMPLES;
  const least = Math.ceil(Math.max(Math.max(...lengths) / run, (sum(lengths) * rounds) / all));
  if (every >= least) return;
  throw new InputError(
    `--every ${every} would take too many censuses: the limits are ${grouped(run)} in a simulation ` +
      `and ${grouped(all)} in a sweep. Give --every ${least} or more.`,
  );
}
