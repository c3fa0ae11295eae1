import fc from "fast-check";
import { mapValues } from "../core/data.ts";
import { childSchema, formsOf, type JsonSchema } from "../core/schema/json-schema.ts";

const anyJson = fc.jsonValue({ maxDepth: 3 });

const anyNumber = fc.oneof(
  fc.integer({ min: -2, max: 12 }),
  fc.double({ min: -600, max: 600, noNaN: true }),
  fc.constantFrom(Number.MAX_VALUE, -Number.MAX_VALUE, Number.MIN_VALUE, 1e100, 2e9, NaN, Infinity),
);

/** Any JSON at all, but mostly near enough to the schema to get past it and reach the rules. */
export function ordersLike(schema: JsonSchema): fc.Arbitrary<unknown> {
  const shaped = fc.oneof(...formsOf(schema).map(shapedLike));
  return fc.oneof({ arbitrary: shaped, weight: 9 }, { arbitrary: anyJson, weight: 1 });
}

function shapedLike(form: JsonSchema): fc.Arbitrary<unknown> {
  if (form.const !== undefined) return fc.constant(form.const);
  if (form.enum) return fc.constantFrom(...form.enum);
  if (form.type === "integer") return fc.oneof(fc.nat(12), anyNumber);
  if (form.type === "number") return anyNumber;
  if (form.type === "array")
    return fc.array(ordersLike(childSchema(form.items) ?? {}), { maxLength: 5 });
  if (!form.properties) return anyJson;
  const keys = mapValues(form.properties, (child) => ordersLike(childSchema(child) ?? {}));
  return fc.record(keys, { requiredKeys: form.required ?? [] });
}
