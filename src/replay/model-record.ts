// What a replay keeps of a language model's work.
import * as z from "zod";

const count = z.number().min(0);

/** `cached` is part of `input`, and `reasoning` is part of `output`. */
export const tokensSchema = z.object({
  input: count,
  cached: count,
  output: count,
  reasoning: count,
});

/** Input and output tokens together, and US dollars, or null when a price is unknown. */
const spendingSchema = z.object({ tokens: count, cost: count.nullable() });

const modelCallSchema = z.object({
  prompt: z.string(),
  answer: z.string(),
  /** The provider's own reasoning field. */
  thinking: z.string().optional(),
  /** Why the answer could not be used. */
  unusable: z.string().optional(),
  /** The provider's word for why it refused. */
  refusalCategory: z.string().optional(),
  /** The call was charged for, but its answer did not count, as when the provider broke off. */
  failed: z.boolean().optional(),
  tokens: tokensSchema,
  /** In US dollars, or null when the price is unknown. */
  cost: count.nullable(),
  latencyMs: count,
  /** The answer came from the disk, and was not paid for again. */
  reused: z.boolean().optional(),
  /** The provider gave no counts, so `tokens` is worked out from the length of the text. */
  estimated: z.boolean().optional(),
  /** Whether the provider was given the answer's schema. */
  structured: z.boolean().optional(),
  /** The model that answered, in the provider's words, which often name a dated version. */
  servedBy: z.string().optional(),
  /** Settings that were ignored or changed for this model. */
  warnings: z.array(z.string()).optional(),
});

export const modelTurnSchema = z.object({
  /** The fixed part of the prompt, kept in the first turn alone. */
  system: z.string().optional(),
  /** The provider, the model, its settings and the prompt's version, kept in the first turn alone. */
  settings: z.record(z.string(), z.unknown()).optional(),
  /** The first call, and the retry if there was one. */
  calls: z.array(modelCallSchema),
  /** The explanation that the model gave with its orders. */
  reasoning: z.string().optional(),
  /** The plan that it wrote down for its next turn. */
  note: z.string().optional(),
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
  /** Second calls in a turn, after an unusable answer. */
  retries: count,
  /** Calls answered from the disk. They count in `tokens` and `cost`, but not in `paid`. */
  reused: count,
  /** Calls whose tokens are an estimate. */
  estimated: count,
  paid: spendingSchema,
});

export type Tokens = z.infer<typeof tokensSchema>;
export type Spending = z.infer<typeof spendingSchema>;
export type ModelCall = z.infer<typeof modelCallSchema>;
export type ModelTurn = z.infer<typeof modelTurnSchema>;
export type ModelUsage = z.infer<typeof modelUsageSchema>;

export const NOTHING_SPENT: Spending = { tokens: 0, cost: 0 };

export function spendingOf({ tokens, cost }: Pick<ModelCall, "tokens" | "cost">): Spending {
  return { tokens: tokens.input + tokens.output, cost };
}

export function addSpending(a: Spending, b: Spending): Spending {
  return { tokens: a.tokens + b.tokens, cost: addCosts(a.cost, b.cost) };
}

/** One unknown cost makes the sum unknown. Rounding keeps 0.1 + 0.2 within a limit of 0.3. */
function addCosts(a: number | null, b: number | null): number | null {
  return a === null || b === null ? null : Math.round((a + b) * 1e12) / 1e12;
}

export function addModelTurn(before: ModelUsage | undefined, turn: ModelTurn): ModelUsage {
  const usage = before ?? noUsage();
  for (const call of turn.calls) {
    usage.calls += 1;
    usage.latencyMs += call.latencyMs;
    usage.cost = addCosts(usage.cost, call.cost);
    for (const kind of tokensSchema.keyof().options) usage.tokens[kind] += call.tokens[kind];
    if (call.estimated) usage.estimated += 1;
    if (call.reused) usage.reused += 1;
    else usage.paid = addSpending(usage.paid, spendingOf(call));
  }
  usage.retries += Math.max(0, turn.calls.filter(({ failed }) => !failed).length - 1);
  if (turn.unusable) usage.unusable[turn.unusable] = (usage.unusable[turn.unusable] ?? 0) + 1;
  return usage;
}

function noUsage(): ModelUsage {
  return {
    calls: 0,
    tokens: { input: 0, cached: 0, output: 0, reasoning: 0 },
    cost: 0,
    latencyMs: 0,
    unusable: {},
    retries: 0,
    reused: 0,
    estimated: 0,
    paid: { ...NOTHING_SPENT },
  };
}
