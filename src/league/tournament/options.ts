import * as z from "zod";
import { leagueSchema, listener, roundsSchema } from "../options.ts";

export const tournamentSchema = leagueSchema.extend({
  pairs: roundsSchema.describe("Pairs of matches for each pairing.").optional(),
  gauntlet: z
    .boolean()
    .describe("The first player meets each of the others, who do not meet.")
    .optional(),
  /** Called while the ratings are worked out, after the last match. */
  onRating: listener<{ done: number; total: number }>().optional(),
});

/** Bots are sandboxed unless `sandbox` is false. */
export type TournamentOptions = z.input<typeof tournamentSchema>;
