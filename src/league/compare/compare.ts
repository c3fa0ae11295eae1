import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { requireFewEnough, runLeague, type League } from "../league.ts";
import { DEFAULT_MAX_PAIRS } from "../limits.ts";
import { leagueSchema, listener, parseOptions, playerSchema, roundsSchema } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import { scenarioOf } from "../scenario.ts";
import { DEFAULT_TEST, ELO_MODELS } from "../statistics/sequential-test.ts";
import type { RunReport } from "../summary.ts";
import { compareReporter } from "./reporter.ts";
import { Tally, type CompareSummary, type Evidence } from "./tally.ts";

/** Whatever is in play when the verdict falls is wasted, so batches stay small. */
const LARGEST_BATCH = 16;

const errorRate = z.number().gt(0).lt(0.5);

const testSchema = z.object({
  elo0: z.number().default(DEFAULT_TEST.elo0),
  elo1: z.number().default(DEFAULT_TEST.elo1),
  model: z.enum(ELO_MODELS).default(DEFAULT_TEST.model),
  alpha: errorRate.default(DEFAULT_TEST.alpha),
  beta: errorRate.default(DEFAULT_TEST.beta),
});

export const compareSchema = leagueSchema.extend({
  /** The new player and then the old one. */
  players: z.array(playerSchema).length(2).readonly(),
  maxPairs: roundsSchema.default(DEFAULT_MAX_PAIRS),
  ...testSchema.shape,
  /** Called with the running figures. */
  onEvidence: listener<Evidence>().optional(),
});

export type CompareOptions = z.input<typeof compareSchema>;
export type CompareResult = CompareSummary & RunReport;

export async function compare(given: CompareOptions): Promise<CompareResult> {
  return runLeague(await compareLeague(given));
}

export async function compareLeague(
  given: CompareOptions,
): Promise<League<PlanOf<"compare">, CompareSummary>> {
  const options = parseOptions("compare", compareSchema, given);
  const { maxPairs, players } = options;
  const test = testSchema.parse(options);
  if (test.elo0 >= test.elo1)
    throw new InputError(`--elo1 (${test.elo1}) must be above --elo0 (${test.elo0}).`);
  requireFewEnough(2 * maxPairs, "Lower --max-pairs.");
  const { game, config } = await scenarioOf(options, players.length);
  return {
    game,
    options,
    terms: { command: "compare", config, rounds: maxPairs, test },
    reporter: compareReporter,
    schedule(plan, store) {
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
  };
}
