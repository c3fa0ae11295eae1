import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { requireSeats } from "../../core/game.ts";
import { requireOptions } from "../../core/schema/options.ts";
import { parseOrThrow } from "../../core/schema/problems.ts";
import { layersOf } from "../config.ts";
import { gameOf, requireFewEnough, runLeague } from "../league.ts";
import { DEFAULT_MAX_PAIRS } from "../limits.ts";
import { LEAGUE_OPTIONS, roundsSchema, type LeagueOptions } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import { DEFAULT_TEST, ELO_MODELS, type SequentialTest } from "../statistics/sequential-test.ts";
import type { RunReport } from "../summary.ts";
import { compareReporter } from "./reporter.ts";
import { Tally, type CompareSummary, type Evidence } from "./tally.ts";

/** Whatever is in play when the verdict falls is wasted, so batches stay small. */
const LARGEST_BATCH = 16;

/** `players` holds the new player and then the old one. */
export interface CompareOptions extends LeagueOptions, Partial<SequentialTest> {
  maxPairs?: number;
  /** Called with the running figures. */
  onEvidence?: (evidence: Evidence) => void;
}

export type CompareResult = CompareSummary & RunReport;

const errorRate = z.number().gt(0).lt(0.5);

const OWN_OPTIONS = {
  maxPairs: true,
  onEvidence: true,
  elo0: true,
  elo1: true,
  model: true,
  alpha: true,
  beta: true,
} as const;

const termsSchema = z.object({
  maxPairs: roundsSchema.default(DEFAULT_MAX_PAIRS),
  elo0: z.number().default(DEFAULT_TEST.elo0),
  elo1: z.number().default(DEFAULT_TEST.elo1),
  model: z.enum(ELO_MODELS).default(DEFAULT_TEST.model),
  alpha: errorRate.default(DEFAULT_TEST.alpha),
  beta: errorRate.default(DEFAULT_TEST.beta),
  players: z.array(z.unknown()).length(2),
});

export async function compare(options: CompareOptions): Promise<CompareResult> {
  requireOptions("compare", options, { ...LEAGUE_OPTIONS, ...OWN_OPTIONS });
  const { maxPairs, players, ...test } = parseOrThrow(termsSchema, options, "compare");
  if (test.elo0 >= test.elo1)
    throw new InputError(`--elo1 (${test.elo1}) must be above --elo0 (${test.elo0}).`);
  requireFewEnough(2 * maxPairs, "Lower --max-pairs.");
  const game = await gameOf(options);
  requireSeats(game, players.length);
  const config = layersOf(game, options).resolve();
  return runLeague<PlanOf<"compare">, CompareSummary>({
    game,
    options,
    terms: { command: "compare", config, rounds: maxPairs, test },
    reporter: compareReporter,
    stopping(plan, store) {
      const tally = new Tally(plan, store);
      return {
        largestBatch: LARGEST_BATCH,
        isSettled() {
          const evidence = tally.catchUp().evidence();
          options.onEvidence?.(evidence);
          return evidence.verdict !== "inconclusive";
        },
      };
    },
  });
}
