// The game contract as schemas, for a game that no type checker has seen.
import * as z from "zod";
import { shapeSchema } from "../shapes.ts";

const whole = z.number().int().min(0);
const aFunction = z.custom((value) => typeof value === "function", "must be a function.");
const aSchema = z.custom<z.ZodType>(
  (value) => value instanceof z.ZodType,
  "must be a zod 4 schema.",
);
const functions = (...names: string[]): z.ZodObject =>
  z.object(Object.fromEntries(names.map((name) => [name, aFunction])));

const isDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

const encodingsSchema = z
  .array(
    z.strictObject({
      version: whole,
      ...functions("features", "actions", "observe", "orders", "reward").shape,
    }),
  )
  .refine(
    (encodings) => isDistinct(encodings.map(({ version }) => version)),
    "must each have a version of their own.",
  );

export const rulesSchema: z.ZodType = z.strictObject({
  name: z.string().min(1),
  summary: z.string(),
  rulesVersion: whole,
  get earlierRules() {
    return z.array(rulesSchema).optional();
  },
  presets: z.record(z.string(), z.looseObject({})).optional(),
  seats: z
    .strictObject({ min: whole, max: whole })
    .refine(({ min, max }) => min <= max, "must have a min that is at most its max."),
  config: aSchema,
  state: aSchema,
  orders: aSchema.refine(
    (orders) => orders.safeParse({}).success,
    "must accept {}, the orders of a player who gives none. Make each key .optional().",
  ),
  causes: z.array(z.string()),
  drawMargin: z.number().min(0).optional(),
  ...functions("create", "step", "energy", "scores", "ending", "briefing").shape,
  ...functions("substeps", "snapshot", "restore", "playersIn", "hash").partial().shape,
  ...functions("scene", "draw", "shields", "census", "reserves").partial().shape,
  ...functions("observe", "describeEvent", "causesIn", "withPlugins").partial().shape,
  ...functions("view", "viewEvent", "review").partial().shape,
  ...functions("summarizeEvents").partial().shape,
  earlierPrompts: z
    .record(z.string(), functions("briefing", "observe", "describeEvent").partial().strict())
    .optional(),
  ...functions("turns", "frameBytes", "individuals", "withChange", "sliders").partial().shape,
  encodings: encodingsSchema.optional(),
  bots: z.record(z.string(), aFunction).optional(),
});

export const numbersSchema = z.array(z.number());
/** A mean over nobody is NaN, which is a gap and no fault. */
const figuresSchema = z.record(
  z.string(),
  z.custom((value) => typeof value === "number", "must be a number."),
);
const eventSchema = z.looseObject({ type: z.string(), substep: whole, player: whole.optional() });
export const eventsSchema = z.array(eventSchema);

const namedList = (item: z.ZodType<{ name: string }>): z.ZodType =>
  z
    .array(item)
    .min(1)
    .refine((items) => isDistinct(items.map(({ name }) => name)), "must not repeat a name.");

export const featuresSchema = namedList(
  z
    .strictObject({ name: z.string(), min: z.number(), max: z.number() })
    .refine(({ min, max }) => min < max, "must have a min that is below its max."),
);
export const actionsSchema = namedList(
  z.strictObject({ name: z.string(), choices: z.array(z.string()).min(1) }),
);

/** What the functions that need no other check must return. */
export const RESULTS: Record<string, z.ZodType | undefined> = {
  energy: numbersSchema,
  shields: numbersSchema,
  briefing: z.string(),
  describeEvent: z.string(),
  summarizeEvents: z.object({ lines: z.array(z.string()), rest: eventsSchema }),
  substeps: whole.min(1),
  turns: whole,
  frameBytes: z.number(),
  census: z.object({
    total: figuresSchema,
    groups: z.record(z.string(), figuresSchema),
    stocks: figuresSchema.optional(),
    notes: z.array(z.string()).optional(),
  }),
  playersIn: whole,
  view: z.looseObject({}),
  viewEvent: eventSchema.nullable(),
  draw: z.array(shapeSchema),
  "encoding.features": featuresSchema,
  "encoding.actions": actionsSchema,
  "encoding.reward": z.number(),
};
