import * as z from "zod";
import { MAX_FROZEN_FILES } from "../options.ts";
import { frozenFileSchema, frozenPathSchema } from "./files.ts";

const files = z.array(frozenFileSchema).max(MAX_FROZEN_FILES);

/** What a process bot's entrant holds. It may have come from another machine, so it is checked. */
export const processContentSchema = z.discriminatedUnion("form", [
  z.object({
    form: z.literal("python"),
    files,
    main: frozenPathSchema,
    /** Where a lone file lies among its neighbours, which it may use outside the sandbox. */
    home: z.string().optional(),
    /** In the sandbox: those of its neighbours that it mentions, to explain their absence. */
    leftBehind: z.array(z.string()).optional(),
  }),
  z.object({ form: z.literal("recipe"), files, run: z.string(), build: z.string().optional() }),
  z.object({ form: z.literal("command"), run: z.string(), home: z.string() }),
]);

export type ProcessContent = z.infer<typeof processContentSchema>;
export type PythonContent = Extract<ProcessContent, { form: "python" }>;
