import * as z from "zod";
import { mapValues, oncePer } from "../data.ts";

/** The same schema, but each plain `z.object` in it refuses the keys that it would have dropped. */
export function strictly<Schema extends z.ZodType>(schema: Schema): Schema {
  const changes = changesTo(schema);
  if (!changes) return schema;
  const def = Object.defineProperties({ ...schema.def }, Object.getOwnPropertyDescriptors(changes));
  const { description } = schema;
  const strict = schema.clone(def);
  return description === undefined ? strict : strict.describe(description);
}

const strictOnce = oncePer((schema: z.ZodType): z.ZodType => strictly(schema));

function changesTo(schema: z.ZodType): object | undefined {
  if (schema instanceof z.ZodObject) {
    let shape: object | undefined;
    return {
      catchall: schema.def.catchall ?? z.never(),
      // Only on demand, because a schema may hold itself.
      get shape() {
        return (shape ??= mapValues(schema.shape as Record<string, z.ZodType>, strictOnce));
      },
    };
  }
  const { innerType, element, valueType, options } = schema.def as Parts;
  if (innerType) return { innerType: strictOnce(innerType) };
  if (element) return { element: strictOnce(element) };
  if (valueType) return { valueType: strictOnce(valueType) };
  return options && { options: options.map(strictOnce) };
}

/** Where zod's wrappers, lists, records and unions keep the schemas inside them. */
interface Parts {
  innerType?: z.ZodType;
  element?: z.ZodType;
  valueType?: z.ZodType;
  options?: z.ZodType[];
}
