import * as z from "zod";
import { entryKeys } from "../entries/check.ts";
import { leagueSchema, listener, roundsSchema } from "../options.ts";

export const tournamentSchema = leagueSchema.extend({
  ...entryKeys,
  skipBroken: z
    .boolean()
    .describe("Leaves out each player that cannot be built or started, and lists it.")
    .optional(),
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
