import type { Path } from "../../core/data.ts";
import { pathText } from "../../core/schema/problems.ts";
import { ownFirst } from "./document.ts";
import { explainComma, explainDot } from "./numbers.ts";
import { allows, itemForms, keyOf, valueOf, type Forms } from "./spelling.ts";
import { NO_BREAK_SPACE } from "./syntax.ts";
import { isEmpty, type Complaint, type Entry, type Leaf, type Tree } from "./tree.ts";

export interface Listener {
  found(path: Path, line: number): void;
  complain(path: Path, complaint: Complaint): void;
}

/** A tree as plain data in the schema's own spelling. Judging that data is the schema's job. */
export function conform(tree: Tree, forms: Forms, path: Path, listener: Listener): unknown {
  if ("entries" in tree) return conformEntries(tree.entries, forms, path, listener);
  if ("value" in tree) return conformLeaf(tree, forms, path, listener);
  return tree.items.map((item, index) => {
    listener.found([...path, index], item.line);
    return conform(item, itemForms(forms, index), [...path, index], listener);
  });
}

function conformEntries(
  entries: readonly Entry[],
  forms: Forms,
  path: Path,
  listener: Listener,
): unknown {
  const kept = new Map<string, { line: number; value: unknown }>();
  for (const { key: written, line, tree, merged } of ownFirst(entries)) {
    const child = keyOf(forms, written);
    const childPath = [...path, child.key];
    if (written.startsWith("\u00a0")) listener.complain(childPath, { line, cause: NO_BREAK_SPACE });
    const earlier = kept.get(child.key);
    if (!earlier) {
      listener.found(childPath, line);
      kept.set(child.key, { line, value: conform(tree, child.forms, childPath, listener) });
    } else if (!merged) {
      const cause = `${pathText(childPath)} is a duplicate key: line ${earlier.line} has it too. Keep one of them.`;
      listener.complain(childPath, { line, cause });
    }
  }
  const given = [...kept].filter(([, { value }]) => value !== undefined);
  return Object.fromEntries(given.map(([key, { value }]) => [key, value]));
}

function conformLeaf(leaf: Leaf, forms: Forms, path: Path, listener: Listener): unknown {
  const isNull = allows(forms, "null") && leaf.text !== "";
  if (isEmpty(leaf) && !isNull && allows(forms, "object")) return {};
  if (isEmpty(leaf) && !isNull && allows(forms, "array")) return undefined;
  const value = valueOf(leaf, forms);
  const isWhole = allows(forms, "integer") && !allows(forms, "number");
  const doubt =
    (typeof value === "string" && !allows(forms, "string") && explainComma(value)) ||
    (isWhole && explainDot(leaf.text));
  if (doubt) listener.complain(path, { line: leaf.line, cause: `${pathText(path)}: ${doubt}` });
  return value;
}
