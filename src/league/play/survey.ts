// What a simulation leaves behind. Its match's result would say nothing of the world.
import * as z from "zod";

const figures = z.record(z.string(), z.number());

/** `ledger` is the flow of energy by cause. */
const populationSchema = z.object({ census: figures, ledger: figures });

/** The whole world at the end, and each species in it. The first release kept only the whole. */
export const surveySchema = populationSchema.extend({
  species: z.record(z.string(), populationSchema).optional(),
  /** By species and figure, a value for each of `ticks`. */
  timeSeries: z
    .object({
      ticks: z.array(z.number()),
      species: z.record(z.string(), z.record(z.string(), z.array(z.number().nullable()))),
    })
    .optional(),
});

export type Population = z.infer<typeof populationSchema>;
export type Survey = z.infer<typeof surveySchema>;
export type TimeSeries = NonNullable<Survey["timeSeries"]>;
