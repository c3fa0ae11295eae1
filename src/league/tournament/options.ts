import * as z from "zod";
import { entryKeys } from "../entries/check.ts";
import { MAX_SWISS_ROUNDS } from "../limits.ts";
import { leagueSchema, listener, roundsSchema } from "../options.ts";

export const tournamentSchema = leagueSchema.extend({
  ...entryKeys,
  skipBroken: z
    .boolean()
    .describe("Leaves out each player that cannot be built or started, and lists it.")
    .optional(),
  pairs: roundsSchema
    .describe("Seeds that each table plays, in every turn of its seats: pairs, for two.")
    .optional(),
  swiss: z
    .number()
    .int()
    .min(1)
    .max(MAX_SWISS_ROUNDS)
    .describe("So many Swiss rounds, in place of a round robin.")
    .optional(),
  gauntlet: z
    .boolean()
    .describe("The first player meets each of the others, who do not meet.")
    .optional(),
  /** Called while the ratings are worked out, after the last match. */
  onRating: listener<{ done: number; total: number }>().optional(),
});

/** Bots are sandboxed unless `sandbox` is false. */
export type TournamentOptions = z.input<typeof tournamentSchema>;
