import { InputError } from "../../../core/errors.ts";
import { suggest } from "../../../core/wording.ts";

export interface Ordered {
  name: string;
  /** The processors that run earlier in a tick. */
  after?: readonly string[];
  /** The processors that run later, so that a new one can be fitted in without editing them. */
  before?: readonly string[];
}

/** Sorts processors as they declare. Where they leave a choice, the list's own order stands. */
export function inDeclaredOrder<Item extends Ordered>(items: readonly Item[]): Item[] {
  requireKnownNames(items);
  const sorted = new Set<Item>();
  function place(item: Item, waiting: readonly Item[]): void {
    if (sorted.has(item)) return;
    if (waiting.includes(item)) {
      const cycle = [...waiting.slice(waiting.indexOf(item)), item].map(({ name }) => name);
      throw new InputError(`The order of the processors has a cycle: ${cycle.join(" after ")}.`);
    }
    for (const other of items) if (precedes(other, item)) place(other, [...waiting, item]);
    sorted.add(item);
  }
  for (const item of items) place(item, []);
  return [...sorted];
}

function precedes(first: Ordered, second: Ordered): boolean {
  return Boolean(second.after?.includes(first.name) || first.before?.includes(second.name));
}

function requireKnownNames(items: readonly Ordered[]): void {
  const names = items.map(({ name }) => name);
  items.forEach(({ name, after = [], before = [] }, index) => {
    if (names.indexOf(name) !== index) throw new InputError(`Two processors are called "${name}".`);
    const unknown = [...after, ...before].find((other) => !names.includes(other));
    if (unknown === undefined) return;
    throw new InputError(
      `The processor "${name}" names "${unknown}", which is no processor. ${suggest(unknown, names)}`,
    );
  });
}
