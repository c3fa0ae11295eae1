import { isList, isRecord } from "../../../core/data.ts";
import { allows, itemForms, keyOf, valueOf, type Forms } from "../../../files/settings/spelling.ts";

const LONGEST_WORD = 100;

/**
 * Orders in the schema's own spelling. Only letter case, separators and quotes around a number
 * change; whatever is left unknown stays as it is, for the rules to reject.
 */
export function respelled(value: unknown, forms: Forms): unknown {
  if (isList(value)) return value.map((item, index) => respelled(item, itemForms(forms, index)));
  if (typeof value === "string" && value.length <= LONGEST_WORD)
    return valueOf({ value, text: value, line: 0 }, forms);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).flatMap(([written, child]) => {
    const known = keyOf(forms, written);
    // A strict schema has no optional keys, so there null is how a model leaves one out.
    if (child === null && !allows(known.forms, "null")) return [];
    return [[known.key, respelled(child, known.forms)] as const];
  });
  return Object.fromEntries(entries);
}
