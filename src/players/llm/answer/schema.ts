// The schema of an answer, in the small part of JSON Schema that every provider takes.
import type * as z from "zod";
import { mapValues } from "../../../core/data.ts";
import {
  childSchema,
  formsOf,
  jsonSchemaOf,
  type JsonSchema,
} from "../../../core/schema/json-schema.ts";
import { NEWEST_PROMPT } from "../prompt-versions.ts";

/** A strict schema requires every key, and lets an optional one be null. */
export type Dialect = "strict" | "plain";

const SCALARS = ["string", "number", "integer", "boolean", "null"];

class Inexpressible extends Error {}

/**
 * Undefined when the orders have a shape that would be lost, such as free keys or a tuple: a
 * narrower schema would forbid legal orders. Ranges and meanings are left to the briefing.
 */
export function answerSchema(
  orders: z.ZodType,
  dialect: Dialect,
  { reasoning: [reasoning], note: [note] } = NEWEST_PROMPT.keys,
): JsonSchema | undefined {
  const text: JsonSchema = { type: "string" };
  const answer: JsonSchema = {
    type: "object",
    properties: { [reasoning]: text, orders: jsonSchemaOf(orders), [note]: text },
    required: [reasoning, "orders"],
  };
  try {
    return translate(answer, dialect);
  } catch (error) {
    if (error instanceof Inexpressible) return undefined;
    throw error;
  }
}

function translate(schema: JsonSchema | undefined, dialect: Dialect): JsonSchema {
  if (!schema) throw new Inexpressible();
  const forms = formsOf(schema);
  if (forms.length > 1) return { anyOf: forms.map((form) => translate(form, dialect)) };
  const [form] = forms;
  const { type } = form;
  if (type === "object") return translateObject(form, dialect);
  if (type === "array" && !form.prefixItems)
    return { type, items: translate(childSchema(form.items), dialect) };
  if (![type].flat().every((name) => SCALARS.includes(name ?? ""))) throw new Inexpressible();
  const values = form.const === undefined ? form.enum : [form.const];
  return values ? { type, enum: values } : { type };
}

function translateObject(schema: JsonSchema, dialect: Dialect): JsonSchema {
  const { properties = {}, required = [], additionalProperties } = schema;
  const keys = Object.keys(properties);
  if (keys.length === 0 || additionalProperties) throw new Inexpressible();
  return {
    type: "object",
    properties: mapValues(properties, (property, key) => {
      const child = translate(childSchema(property), dialect);
      if (dialect === "plain" || required.includes(key)) return child;
      const forms = formsOf(child).filter(({ type }) => type !== "null");
      return { anyOf: [...forms, { type: "null" }] } satisfies JsonSchema;
    }),
    required: dialect === "strict" ? keys : required,
    additionalProperties: false,
  };
}
