// The tournament file. It has no key that turns the sandbox off: only its reader can grant trust.
import * as z from "zod";
import { modelSettingsSchema } from "../../players/llm/settings.ts";
import { paramsSchema } from "../../players/params.ts";
import { MAX_ENTRANTS } from "../limits.ts";
import { botLimitsSchema, clockSchema } from "../play/bot-settings.ts";
import { tournamentSchema } from "./options.ts";

const whole = z.number().int().min(0);

const written = z
  .string()
  .min(1)
  .describe("A built-in bot, a path from this file's folder, cmd:… or llm:<provider>/<model>.");

const entrantSchema = z.strictObject({
  player: written,
  name: z.string().min(1).optional(),
  params: paramsSchema.describe("A bot's parameters.").optional(),
  ...modelSettingsSchema.shape,
});

const asTheOptions = tournamentSchema.pick({
  entries: true,
  skipBroken: true,
  pairs: true,
  gauntlet: true,
  seats: true,
  swiss: true,
  seed: true,
  rules: true,
  preset: true,
  out: true,
  replays: true,
});

const ownKeys = z.object({
  // As the flags have it. The library takes any.
  seed: whole,
  memoryMb: botLimitsSchema.shape.memoryMb.min(16),
  config: z.record(z.string(), z.unknown()).describe("Changes to the game's config."),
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
    .max(MAX_ENTRANTS)
    .optional(),
  ...asTheOptions.shape,
  ...clockSchema.partial().shape,
  ...botLimitsSchema.partial().shape,
  ...ownKeys.partial().shape,
});

type TournamentFile = z.infer<typeof tournamentFileSchema>;
export type WrittenPlayer = NonNullable<TournamentFile["players"]>[number];
