// A contest's options, and the file that holds them. Neither has a way to turn the sandbox off.
import * as z from "zod";
import { leagueSchema, playerSchema, roundsSchema } from "../league/options.ts";
import { botLimitsSchema, clockSchema } from "../league/play/bot-settings.ts";
import { tournamentFileSchema } from "../league/tournament/schema.ts";
import { deadlineSchema } from "./deadline.ts";
import { MAX_UPLOAD_MB } from "./limits.ts";

const ownKeys = z
  .object({
    title: z.string().min(1).describe("The contest's name, on every page."),
    deadline: deadlineSchema.describe("When uploads close and the final begins."),
    pairs: roundsSchema.describe("Pairs of matches for each pairing of the final."),
    uploadMb: z.number().positive().max(MAX_UPLOAD_MB).describe("The largest upload."),
    teamMb: z.number().positive().describe("All of one team's accepted uploads together."),
    burst: z.number().int().min(1).describe("A team's uploads, or challenges, in ten minutes."),
    replayMb: z.number().min(0).describe("The ladder's replays together. The oldest go first."),
  })
  .partial();

/** It lets any `config` pass. The reader puts the game's own schema in that place. */
export const contestFileSchema = z.strictObject({
  ...botLimitsSchema.partial().shape,
  ...clockSchema.partial().shape,
  ...tournamentFileSchema.pick({
    game: true,
    rules: true,
    preset: true,
    config: true,
    out: true,
    memoryMb: true,
  }).shape,
  baselines: z
    .array(z.string().min(1))
    .describe("Players that are always on the ladder. If left out: the game's built-in bots.")
    .optional(),
  ...ownKeys.shape,
});

export const contestSchema = z.strictObject({
  ...leagueSchema.pick({
    game: true,
    rules: true,
    preset: true,
    config: true,
    configFolder: true,
    limits: true,
    workers: true,
    queue: true,
    onNotice: true,
  }).shape,
  ...botLimitsSchema.partial().shape,
  ...ownKeys.shape,
  baselines: z.array(playerSchema).readonly().optional(),
  /** The folder that holds the contest. The same one continues it. */
  out: z.string({ error: "must name the contest's folder." }).min(1),
  /** The address to listen on; loopback if left out. */
  host: z.string().min(1).optional(),
  /** If left out: the folder's last one, so that its links keep working. */
  port: z.number().int().min(0).max(65_535).optional(),
  /** The address at which teams reach it, if that is a proxy's. */
  url: z
    .string()
    .regex(/^https?:\/\/[\w.:[\]-]+\/?$/, {
      error: "must be an address with no path, such as https://cup.example.org.",
    })
    .optional(),
});

export type ContestOptions = z.input<typeof contestSchema>;
