import * as z from "zod";

/** What one model player may set for itself, in a tournament file or on the command line. */
export const modelSettingsSchema = z.strictObject({
  baseUrl: z.string().optional(),
});

export type ModelSettings = z.infer<typeof modelSettingsSchema>;

/** What all the models in a run share. */
export interface ModelOptions {
  /** For any model that does not set its own. */
  defaults?: ModelSettings;
}
