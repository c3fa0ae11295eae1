// The tournament file. It has no key that turns the sandbox off: only its reader can grant trust.
import * as z from "zod";
import { modelSettingsSchema } from "../../players/llm/settings.ts";
import { MAX_ENTRANTS } from "../limits.ts";
import { roundsSchema } from "../options.ts";

const whole = z.number().int().min(0);

const written = z
  .string()
  .min(1)
  .describe("A built-in bot, a path from this file's folder, cmd:… or llm:<provider>/<model>.");

const entrantSchema = z.strictObject({
  player: written,
  name: z.string().min(1).optional(),
  ...modelSettingsSchema.shape,
});

const optionalKeys = z.object({
  pairs: roundsSchema.describe("Pairs of matches for each pairing."),
  gauntlet: z.boolean().describe("The first player meets each of the others, who do not meet."),
  seed: whole,
  out: z.string().min(1).describe("The folder for the results, from this file's folder."),
  replays: z.boolean().describe("false keeps no replays."),
  config: z.record(z.string(), z.unknown()).describe("Changes to the game's config."),
  turnMs: whole.describe("A bot's time for each turn."),
  bankMs: whole.describe("A bot's time for slow turns, in a whole match."),
  compute: whole.min(1).describe("A sandboxed script's budget for each turn."),
  memoryMb: whole.min(16).describe("A bot's memory."),
  buildMs: whole.min(1).describe("The time for a bot's build command."),
  llm: modelSettingsSchema.describe("Settings for any model that does not set its own."),
  llmCalls: whole.min(1).describe("The most calls at once to one provider."),
  maxCost: z.number().min(0).describe("US dollars, for all the models in all the matches."),
  maxTokens: whole.describe("For all the models in all the matches."),
});

/** It lets any `config` pass. The reader puts the game's own schema in that place. */
export const tournamentFileSchema = z.strictObject({
  game: z.string().min(1).describe("duel, salvage, forage, or the path of a game of your own."),
  players: z
    .array(z.union([written, entrantSchema]))
    .min(2)
    .max(MAX_ENTRANTS),
  ...optionalKeys.partial().shape,
});

export type TournamentFile = z.infer<typeof tournamentFileSchema>;
