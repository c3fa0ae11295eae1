import * as z from "zod";
import { tokensSchema, type Tokens } from "../../../replay/model-record.ts";
import { ENDINGS } from "../answer/read.ts";
import type { FrozenModel } from "../model.ts";
import { cacheWriteFactor } from "../providers.ts";

/** Prompts are thick with figures, which take more tokens than the usual four characters each. */
const CHARACTERS_PER_TOKEN = 3;
/** A few sentences and some orders, for estimates. A model that reasons at length takes more. */
export const TYPICAL_OUTPUT_TOKENS = 400;

/** What came back from one call, as the answer cache stores it. */
export const replySchema = z.object({
  answer: z.string(),
  thinking: z.string().optional(),
  ending: z.enum(ENDINGS),
  refusalCategory: z.string().optional(),
  tokens: tokensSchema,
  /** The part of the input that went into the provider's prompt cache. */
  cacheWriteTokens: z.number().min(0).optional(),
  estimated: z.boolean().optional(),
  /** In US dollars. */
  reportedCost: z.number().min(0).optional(),
  latencyMs: z.number().min(0),
  structured: z.boolean(),
  servedBy: z.string().optional(),
  warnings: z.array(z.string()).optional(),
});

export type Reply = z.infer<typeof replySchema>;

export function tokensIn(...texts: string[]): number {
  return Math.ceil(texts.reduce((sum, text) => sum + text.length, 0) / CHARACTERS_PER_TOKEN);
}

export function plainTokens(input: number, output: number): Tokens {
  return { input, cached: 0, output, reasoning: 0 };
}

/** In US dollars, or null when neither the provider nor the user has said. */
export function costOf(
  reply: Pick<Reply, "tokens" | "cacheWriteTokens" | "reportedCost">,
  { model, price }: FrozenModel,
): number | null {
  if (reply.reportedCost !== undefined) return reply.reportedCost;
  if (!price) return null;
  const { tokens, cacheWriteTokens: written = 0 } = reply;
  const millionths =
    Math.max(0, tokens.input - tokens.cached - written) * price.input +
    tokens.cached * (price.cached ?? price.input) +
    written * (price.cacheWrite ?? price.input * cacheWriteFactor(model)) +
    tokens.output * price.output;
  return millionths / 1e6;
}
