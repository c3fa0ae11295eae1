import * as z from "zod";
import { withParams } from "../../players/params.ts";
import { runLeague, type League } from "../league.ts";
import {
  DEFAULT_TRIALS,
  DEFAULT_TUNING_MATCHES,
  MAX_ENTRANTS,
  MAX_PARAMS,
  MAX_TUNING_MATCHES,
} from "../limits.ts";
import { leagueSchema, parseOptions, playerSchema } from "../options.ts";
import type { PlanOf } from "../plan.ts";
import { scenarioOf } from "../scenario.ts";
import type { RunReport } from "../summary.ts";
import { budgetOf, FEWEST_MATCHES, matchesIn } from "./budget.ts";
import { parseRanges, startOf } from "./ranges.ts";
import { tuneReporter } from "./reporter.ts";
import { Search } from "./search.ts";
import type { TuneSummary } from "./summary.ts";

export const tuneSchema = leagueSchema.omit({ players: true }).extend({
  /** A value that it is entered with, as in `./bot.ts,caution=0.8`, is where the search starts. */
  bot: playerSchema,
  against: z
    .array(playerSchema)
    .min(1)
    .max(MAX_ENTRANTS - 1)
    .readonly(),
  /** Each is `name=from:to` or `name=from:to:step`. */
  params: z.array(z.string()).min(1).max(MAX_PARAMS).readonly(),
  /** The most to play, with those of the final test. */
  matches: z
    .number()
    .int()
    .min(FEWEST_MATCHES)
    .max(MAX_TUNING_MATCHES)
    .default(DEFAULT_TUNING_MATCHES),
  /** In each step. They are played side by side, and each takes four matches. */
  trials: z.number().int().min(1).default(DEFAULT_TRIALS),
});

export type TuneOptions = z.input<typeof tuneSchema>;
export type TuneResult = TuneSummary & RunReport;

export async function tune(given: TuneOptions): Promise<TuneResult> {
  return runLeague(await tuneLeague(given));
}

export async function tuneLeague(given: TuneOptions): Promise<League<PlanOf<"tune">, TuneSummary>> {
  const { bot, against, params, matches, trials, ...options } = parseOptions(
    "tune",
    tuneSchema,
    given,
  );
  const ranges = parseRanges(params);
  const { game, config } = await scenarioOf(options, 2);
  const budget = budgetOf(matches, trials);
  const rounds = Math.ceil(matchesIn(budget) / 2 / against.length);
  return {
    game,
    options: { ...options, players: [bot, ...against] },
    terms: { command: "tune", config, rounds, ranges, budget },
    reporter: tuneReporter,
    checkEntrants([tuned]) {
      for (const range of ranges) withParams(tuned, { [range.name]: startOf(range, tuned.params) });
    },
    schedule: (plan, store) => ({
      stages: new Search(plan, store).stages(),
      matches: matchesIn(budget),
    }),
  };
}
