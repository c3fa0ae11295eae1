import * as z from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The JSON Schema of what a user may write, in which keys with defaults are optional. */
export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
}

/** The forms that a union allows, or the schema itself. */
export function formsOf(schema: JsonSchema): JsonSchema[] {
  const forms = schema.oneOf ?? schema.anyOf;
  return forms ? forms.flatMap(formsOf) : [schema];
}

export function childSchema(child: unknown): JsonSchema | undefined {
  return typeof child === "object" && child !== null && !Array.isArray(child)
    ? (child as JsonSchema)
    : undefined;
}
