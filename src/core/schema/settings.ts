// The words in which a game writes its config schema. Every setting has a default.
import * as z from "zod";

/** Keeps every product of a few settings far from overflow. */
const LARGEST_SETTING = 1e9;
const SMALLEST_DIVISOR = 1e-9;

type Setting = z.ZodDefault<z.ZodNumber>;

/** A section of the config, which may be left out as a whole. An unknown key is an error. */
export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  const schema = z.strictObject(shape);
  return schema.prefault({} as never);
}

/** A number from 0 up. */
export function amount(byDefault: number, meaning: string, max = LARGEST_SETTING): Setting {
  return z.number().min(0).max(max).default(byDefault).describe(meaning);
}

/** A number above 0, which the rules may divide by. */
export function positive(byDefault: number, meaning: string, max = LARGEST_SETTING): Setting {
  const above = z.number().gt(0, { abort: true }).min(SMALLEST_DIVISOR);
  return above.max(max).default(byDefault).describe(meaning);
}

/** A whole number within the given range. */
export function whole(byDefault: number, meaning: string, min: number, max: number): Setting {
  return z.number().int().min(min).max(max).default(byDefault).describe(meaning);
}
