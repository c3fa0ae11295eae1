import * as z from "zod";
import type { Spending } from "../../replay/model-record.ts";
import { EFFORTS } from "./effort.ts";

const MAX_INSTRUCTION_CHARACTERS = 100_000;

const dollars = (meaning: string): z.ZodNumber => z.number().min(0).max(1e6).describe(meaning);

const priceSchema = z.strictObject({
  input: dollars("For tokens read."),
  output: dollars("For tokens written, reasoning included."),
  cached: dollars("For tokens read from the provider's cache; as input if left out.").optional(),
  cacheWrite: dollars("For tokens written to the provider's cache.").optional(),
});

/** What one model player may set for itself, in a tournament file or on the command line. */
export const modelSettingsSchema = z
  .strictObject({
    temperature: z.number().min(0).max(2),
    maxOutputTokens: z.number().int().min(1).max(1e7).describe("For one answer, with reasoning."),
    reasoningEffort: z.enum(EFFORTS),
    instructions: z.string().max(MAX_INSTRUCTION_CHARACTERS).describe("Added after the rules."),
    instructionsFile: z.string().min(1).describe("A text file, added after the instructions."),
    structured: z.boolean().describe("false never asks the provider for structured output."),
    checkContext: z
      .boolean()
      .describe("false plays on when the server counts far fewer tokens than were sent."),
    baseUrl: z.string().describe("Where to reach the model."),
    keyVariable: z
      .string()
      .regex(
        /^[A-Z][A-Z0-9_]*_API_KEY$/,
        "must be a name that ends in _API_KEY, such as GROQ_API_KEY.",
      )
      .describe("The environment variable that holds the key."),
    timeoutSeconds: z.number().min(0.01).max(86_400).describe("The time limit of one call."),
    price: priceSchema.describe("In US dollars for a million tokens."),
  })
  .partial();

export type ModelSettings = z.infer<typeof modelSettingsSchema>;

/**
 * What all the models in a run share. Players hosted with the very same object draw on one budget
 * and one allowance of simultaneous calls, so make it once and pass it on without copying it.
 */
export interface ModelOptions {
  /** For any model that does not set its own. */
  defaults?: ModelSettings;
  /** Each is `key=value`, and goes over `defaults`. */
  set?: readonly string[];
  /** In US dollars, for all the players together. */
  maxCost?: number;
  /** Input and output, for all the players together. */
  maxTokens?: number;
  /** What earlier runs have used of those limits. It is read when the first player is hosted. */
  spent?: Spending;
  /** @internal What the other leagues of one evaluation have used of the same limits. */
  spentElsewhere?: Spending;
  /** The most calls in flight to one provider; 4 if left out. */
  maxCalls?: number;
  /** How long to keep trying a provider that fails. The default depends on how it fails. */
  patienceSeconds?: number;
  /** The folder of kept answers, `.ergon/answers` if left out; false neither keeps nor reuses any. */
  cache?: string | false;
  /** Where to look for keys and proxies, in place of the environment and `.env`. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Hears of each call that was paid for, with the total so far, `spent` included. */
  onSpend?: (total: Spending) => void;
  /** Hears of waits, fallbacks and ignored settings as they happen. */
  onNotice?: (notice: string) => void;
}
