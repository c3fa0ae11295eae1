// An exported policy's file. docs/environment.md describes it.
import * as z from "zod";

export const POLICY_FORMAT = 1;

const LARGEST_FLOAT32 = 3.4028234e38;

const float = z.number().min(-LARGEST_FLOAT32).max(LARGEST_FLOAT32);
const vector = z.array(float).min(1);

const layerSchema = z.strictObject({
  /** One row for each output. */
  weights: z.array(vector).min(1),
  biases: vector,
  activation: z.enum(["tanh", "relu", "none"]),
});

/** Each feature becomes (value − mean) ÷ √(variance + epsilon), held within ±clip. */
const normalizationSchema = z.strictObject({
  mean: vector,
  variance: z.array(float.min(0)),
  epsilon: z.number().positive(),
  clip: z.number().positive().optional(),
});

export const networkSchema = z.strictObject({
  normalization: normalizationSchema.optional(),
  layers: z.array(layerSchema).min(1),
  /** An output for each choice of each part, or for each whole action, the last part running fastest. */
  head: z.enum(["multi-discrete", "discrete"]),
  /** Draws from the outputs' softmax, and does not take the largest. */
  sample: z.boolean().optional(),
});

export const policySchema = z.strictObject({
  format: z.literal(POLICY_FORMAT),
  game: z.string(),
  /** The version of the rules that it was trained under. */
  rules: z.number().int(),
  /** The version of the game's encoding, and the names that it gave in training. */
  encoding: z.number().int(),
  features: z.array(z.string()),
  actions: z.array(z.strictObject({ name: z.string(), choices: z.array(z.string()) })),
  network: networkSchema,
});

export type Layer = z.infer<typeof layerSchema>;
export type Normalization = z.infer<typeof normalizationSchema>;
export type Network = z.infer<typeof networkSchema>;
export type Policy = z.infer<typeof policySchema>;
