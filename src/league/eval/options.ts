import * as z from "zod";
import { MAX_ENTRANTS } from "../limits.ts";
import { leagueSchema, playerSchema } from "../options.ts";

/** The suite fixes the games, their rules and their configs. */
export const evalSchema = leagueSchema
  .omit({ game: true, rules: true, preset: true })
  .omit({ config: true, configFolder: true, configFile: true, set: true })
  .extend({
    players: z.array(playerSchema).min(1).max(MAX_ENTRANTS).readonly(),
    /** Some of the suite's games; all of them if left out. */
    games: z.array(z.string()).min(1).readonly().optional(),
    /** A short form, with wider intervals. */
    quick: z.boolean().optional(),
    /** Draws a seed, in place of the suite's public one. `seed` gives one of your own. */
    secretSeeds: z.boolean().optional(),
  });

export type EvalOptions = z.input<typeof evalSchema>;
