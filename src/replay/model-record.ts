// What a replay keeps of a language model's work.
import * as z from "zod";

const count = z.number().min(0);

/** `cached` is part of `input`, and `reasoning` is part of `output`. */
const tokensSchema = z.object({ input: count, cached: count, output: count, reasoning: count });

const modelCallSchema = z.object({
  prompt: z.string(),
  answer: z.string(),
  /** The provider's own reasoning field. */
  thinking: z.string().optional(),
  /** Why the answer could not be used. */
  unusable: z.string().optional(),
  tokens: tokensSchema,
  /** In US dollars, or null when the price is unknown. */
  cost: count.nullable(),
  latencyMs: count,
  /** The answer came from the disk, and was not paid for again. */
  reused: z.boolean().optional(),
});

export const modelTurnSchema = z.object({
  /** The fixed part of the prompt, kept in the first turn alone. */
  system: z.string().optional(),
  /** The first call, and the retry if there was one. */
  calls: z.array(modelCallSchema),
  /** The reasoning that the model gave with its orders. */
  reasoning: z.string().optional(),
  /** Why the turn fell back on default orders. */
  unusable: z.string().optional(),
});

export const modelUsageSchema = z.object({
  calls: count,
  tokens: tokensSchema,
  cost: count.nullable(),
  latencyMs: count,
  /** Turns that fell back on default orders, by cause. */
  unusable: z.record(z.string(), count),
});

export type Tokens = z.infer<typeof tokensSchema>;
export type ModelCall = z.infer<typeof modelCallSchema>;
export type ModelTurn = z.infer<typeof modelTurnSchema>;
export type ModelUsage = z.infer<typeof modelUsageSchema>;

export function addModelTurn(before: ModelUsage | undefined, turn: ModelTurn): ModelUsage {
  const tokens = { input: 0, cached: 0, output: 0, reasoning: 0 };
  const usage = before ?? { calls: 0, tokens, cost: 0, latencyMs: 0, unusable: {} };
  for (const call of turn.calls) {
    usage.calls += 1;
    usage.latencyMs += call.latencyMs;
    usage.cost = usage.cost === null || call.cost === null ? null : usage.cost + call.cost;
    for (const kind of tokensSchema.keyof().options) usage.tokens[kind] += call.tokens[kind];
  }
  if (turn.unusable) usage.unusable[turn.unusable] = (usage.unusable[turn.unusable] ?? 0) + 1;
  return usage;
}
