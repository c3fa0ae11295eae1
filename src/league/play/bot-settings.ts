// What holds every bot in a batch. A plan stores these, and a job carries them.
import * as z from "zod";
import { DEFAULT_LIMITS } from "../../match/player.ts";
import { METERINGS, withDefaults, type BotOptions } from "../../players/bots/options.ts";
import type { TimeLimits } from "../../replay/format.ts";

const count = z.number().int().min(0);

export const clockSchema = z.object({
  turnMs: count.describe("A bot's time for each turn."),
  bankMs: count.describe("A bot's time for slow turns, in a whole match."),
});

/** Each is an option of every league, and a key of the tournament file. */
export const botLimitsSchema = z.object({
  metering: z
    .enum(METERINGS)
    .describe("counted counts each bot that can be; timed puts all on one clock."),
  compute: count.min(1).describe("A counted bot's budget for each turn."),
  computeBank: count.describe("What a counted bot may spend beyond that, in a whole match."),
  memoryMb: count.min(1).describe("A bot's memory."),
  buildMs: count.min(1).describe("The time for a bot's build command."),
});

export const botSettingsSchema = z.object({
  sandbox: z.boolean(),
  ...clockSchema.shape,
  ...botLimitsSchema.shape,
  // A plan of the first release has neither.
  metering: botLimitsSchema.shape.metering.default("counted"),
  computeBank: botLimitsSchema.shape.computeBank.default(0),
});

export type BotSettings = z.infer<typeof botSettingsSchema>;

export function botSettingsOf(options: BotOptions & { limits?: Partial<TimeLimits> }): BotSettings {
  const { turnMs = DEFAULT_LIMITS.turnMs, bankMs = DEFAULT_LIMITS.bankMs } = options.limits ?? {};
  return botSettingsSchema.parse({ ...withDefaults(options), turnMs, bankMs });
}
