// Finds the schema's own spelling of a key or value that was typed another way.
import { childSchema, formsOf, type JsonSchema } from "../../core/schema/json-schema.ts";
import { respell } from "../../core/wording.ts";
import { readNumber } from "./numbers.ts";
import type { Leaf } from "./tree.ts";

/** What a value may be: the forms of a union, or none when the schema does not say. */
export type Forms = readonly JsonSchema[];

const BOOLEANS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

export function allows(forms: Forms, type: string): boolean {
  return forms.some((form) => [form.type].flat().includes(type as never));
}

function formsIn(children: unknown[]): Forms {
  return children.flatMap((child) => {
    const schema = childSchema(child);
    return schema ? formsOf(schema) : [];
  });
}

export function itemForms(forms: Forms, index: number): Forms {
  return formsIn(forms.map((form) => form.prefixItems?.[index] ?? form.items));
}

/** Where keys are free, `siblings` are those that an earlier layer has named. */
export function keyOf(
  forms: Forms,
  written: string,
  siblings: readonly string[] = [],
): { key: string; forms: Forms } {
  const known = forms.flatMap((form) => Object.keys(form.properties ?? {}));
  const key = respell(written, known);
  if (key === undefined) {
    return {
      key: respell(written, siblings) ?? written.trim().normalize(),
      forms: formsIn(forms.map((form) => form.additionalProperties)),
    };
  }
  return { key, forms: formsIn(forms.map((form) => form.properties?.[key])) };
}

/** The value in the type that the schema wants, where it can be read so; else as it stands. */
export function valueOf({ value, text }: Leaf, forms: Forms): unknown {
  const names = forms
    .flatMap((form) => form.enum ?? [form.const])
    .filter((name) => typeof name === "string");
  const name = respell(text, names);
  if (name !== undefined) return name;
  if (allows(forms, "number") || allows(forms, "integer")) {
    const number = typeof value === "string" ? readNumber(value, !allows(forms, "number")) : value;
    if (typeof number === "number") return number;
  }
  const word = text.trim().toLowerCase();
  if (allows(forms, "boolean") && BOOLEANS.has(word)) return BOOLEANS.get(word);
  return allows(forms, "string") && value !== null ? text.trim().normalize() : value;
}
