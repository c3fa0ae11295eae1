// What a league and its workers leave for each other in Redis. Each side checks what it reads.
import * as z from "zod";
import { parseJson } from "../../core/json.ts";
import { paramsSchema } from "../../players/params.ts";
import { footerSchema } from "../../replay/format.ts";
import { botSettingsSchema } from "../play/bot-settings.ts";
import { surveySchema } from "../play/survey.ts";

/** Each format has its own keys, so two that differ never meet. */
const PREFIX = "ergon-2";

export const KEYS = {
  /** BullMQ's own keys begin with this. */
  queues: PREFIX,
  /** Written once by each side, to learn whether it may write. */
  probe: `${PREFIX}:probe`,
  /** A set of ids, some of which may have gone. */
  workers: `${PREFIX}:workers`,
  worker: (id: string) => `${PREFIX}:worker:${id}`,
  /** It is there for as long as the run wants its jobs played. */
  run: (id: string) => `${PREFIX}:run:${id}`,
  replies: (run: string) => `${PREFIX}:replies:${run}`,
  payload: (hash: string) => `${PREFIX}:payload:${hash}`,
};

/** How often each side shows that it is there. */
export const BEAT_MS = 500;

export const LIFETIME_SECONDS = { worker: 10, run: 30, replies: 600, payload: 600 };

const count = z.number().int().min(0);
const hash = z.string().regex(/^[0-9a-f]{64}$/);
const spendingSchema = z.object({ tokens: z.number().min(0), cost: z.number().min(0).nullable() });

export const profileSchema = z.object({
  id: z.string(),
  name: z.string(),
  threads: count,
  trust: z.boolean(),
});

export const addressSchema = z.object({ run: z.string(), job: z.string() });

export const jobSchema = addressSchema.extend({
  /** A `Batch`, with each payload as its hash. */
  batch: z.object({
    game: hash,
    config: z.unknown(),
    preset: z.string().optional(),
    entrants: z.array(hash),
    variants: z.array(z.object({ name: z.string(), params: paramsSchema }).nullable()).optional(),
    benched: z.array(count).optional(),
    forfeitsBadSetUp: z.boolean().optional(),
    matches: z.array(z.object({ seed: z.number().int(), seats: z.array(count) })),
    bots: botSettingsSchema,
    ticks: count.optional(),
    every: count.optional(),
    replays: z.boolean(),
  }),
  models: z
    .object({
      maxCost: z.number(),
      maxTokens: z.number(),
      maxCalls: z.number(),
      patienceSeconds: z.number(),
      spent: spendingSchema,
    })
    .partial(),
});

const playedSchema = z.object({
  result: footerSchema.shape.result,
  survey: surveySchema.optional(),
  replay: z.object({ digest: z.string(), base64: z.string() }).optional(),
});

const answerSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("played"), played: z.array(playedSchema), ms: z.number() }),
  /** This worker cannot play it, though another may. */
  z.object({
    type: z.literal("refused"),
    failure: z.object({ name: z.string(), message: z.string(), stack: z.string().optional() }),
  }),
  /** Redis has lost a payload, or the worker is stopping. */
  z.object({ type: z.literal("again") }),
  /** One call to a model was paid for. The job goes on. */
  z.object({ type: z.literal("paid"), amount: spendingSchema }),
]);

export const replySchema = z.object({
  job: z.string(),
  worker: profileSchema,
  answer: answerSchema,
});

export type Profile = z.infer<typeof profileSchema>;
export type Job = z.infer<typeof jobSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Reply = z.infer<typeof replySchema>;

/** Nothing for text that is missing or is not what the schema asks. */
export function decode<Value>(schema: z.ZodType<Value>, text: string | null): Value | undefined {
  return schema.safeParse(parseJson(text ?? "")).data;
}
