import * as z from "zod";
import { oncePer } from "../data.ts";

/** Compiling takes milliseconds, which one short match would never win back. */
const USES_BEFORE_COMPILING = 200;

/** Otherwise zod would write code for each object in a schema, the first time that it is used. */
const WITHOUT_COMPILING = { jitless: true };

const usageOf = oncePer((schema: z.ZodType) => ({ uses: 0, fastest: schema }));

/** `schema.safeParse`, which gets faster once a schema proves to be in heavy use. */
export function check<Value>(schema: z.ZodType<Value>, data: unknown): z.ZodSafeParseResult<Value> {
  const usage = usageOf(schema);
  if (++usage.uses < USES_BEFORE_COMPILING) return schema.safeParse(data, WITHOUT_COMPILING);
  if (usage.uses === USES_BEFORE_COMPILING) usage.fastest = z.compile(schema);
  return (usage.fastest as z.ZodType<Value>).safeParse(data);
}
