// The two keys that any settings file may have, which speak of the file and set nothing.
import type * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { jsonSchemaOf, type JsonSchema } from "../../core/schema/json-schema.ts";
import { keyOf, type Forms } from "./spelling.ts";
import type { Entry, Tree } from "./tree.ts";

const SETTINGS_FORMAT = 1;

/** A newer format is refused at once, since the file's other keys cannot then be judged. */
export function withoutPreamble(tree: Tree, forms: Forms, place: (line: number) => string): Tree {
  if (!("entries" in tree)) return tree;
  // A game of your own may have a setting of that name.
  const isFormat = ({ key }: Entry): boolean =>
    key.trim().toLowerCase() === "format" && keyOf(forms, key).forms.length === 0;
  for (const entry of tree.entries.filter(isFormat)) requireFormat(entry, place(entry.line));
  const entries = tree.entries.filter((entry) => entry.key !== "$schema" && !isFormat(entry));
  return { ...tree, entries };
}

function requireFormat({ tree }: Entry, where: string): void {
  const format = "value" in tree ? Number(tree.value) : NaN;
  if (format === SETTINGS_FORMAT) return;
  throw new InputError(
    format > SETTINGS_FORMAT
      ? `${where}: this file has format ${format}, and this Ergon reads up to ${SETTINGS_FORMAT}. Upgrade Ergon.`
      : `${where}: format is the version of the file's format. Write ${SETTINGS_FORMAT}, or leave it out.`,
  );
}

/** The JSON Schema of a whole file, for an editor. */
export function fileSchemaOf(schema: z.ZodType): JsonSchema {
  const json = jsonSchemaOf(schema);
  const format = { const: SETTINGS_FORMAT, description: "The version of this file's format." };
  return { ...json, properties: { $schema: { type: "string" }, format, ...json.properties } };
}
