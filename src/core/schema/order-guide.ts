import type * as z from "zod";
import { childSchema, formsOf, jsonSchemaOf, type JsonSchema } from "./json-schema.ts";

/** The part of a briefing that lists the orders. It comes from the schema that checks them. */
export function describeOrders(orders: z.ZodType): string {
  return [
    "## Orders",
    "",
    "Orders are one JSON object. A key marked ? may be left out, and {} gives no orders. An invalid",
    "key or list item is dropped and reported back, and the rest stands.",
    "",
    ...describeKeys(jsonSchemaOf(orders), ""),
  ].join("\n");
}

function describeKeys(schema: JsonSchema, indent: string): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, property]) => {
    const child = childSchema(property) ?? {};
    const mark = schema.required?.includes(key) ? "" : "?";
    const meaning = child.description ? `. ${child.description}` : "";
    return [
      `${indent}- ${key}${mark}: ${kindOf(child)}${meaning}`,
      ...describeInside(child, `${indent}  `),
    ];
  });
}

function describeInside(schema: JsonSchema, indent: string): string[] {
  const objects = formsOf(childSchema(schema.items) ?? schema).filter((form) => form.properties);
  if (objects.length <= 1) return objects.flatMap((form) => describeKeys(form, indent));
  return objects.flatMap((form, i) => [
    `${indent}- ${i === 0 ? "either" : "or"}`,
    ...describeKeys(form, `${indent}  `),
  ]);
}

function kindOf(schema: JsonSchema): string {
  const forms = formsOf(schema);
  if (forms.length > 1) return [...new Set(forms.map(kindOf))].join(" or ");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.type === "array") return `list, each item ${kindOf(childSchema(schema.items) ?? {})}`;
  if (schema.type === "object") return "an object";
  return `${String(schema.type ?? "anything")}${rangeOf(schema)}`;
}

function rangeOf({ minimum, maximum }: JsonSchema): string {
  const stated = (bound?: number): bound is number =>
    bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
  return `${stated(minimum) ? ` from ${minimum}` : ""}${stated(maximum) ? ` up to ${maximum}` : ""}`;
}
