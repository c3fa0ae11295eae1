const DEEPEST = 4;
const MOST_ITEMS = 100;
const PLACEHOLDER = /%[sdifoOj]/g;

/** Values as `console.log` would join them, in the same words in every JavaScript engine. */
export function logLine(values: readonly unknown[]): string {
  const rest = [...values];
  const word = (value: unknown): string => (typeof value === "string" ? value : show(value, 0));
  if (typeof rest[0] !== "string") return rest.map(word).join(" ");
  const first = (rest.shift() as string).replace(PLACEHOLDER, (mark) =>
    rest.length > 0 ? word(rest.shift()) : mark,
  );
  return [first, ...rest.map(word)].join(" ");
}

/** Like JSON, but it shows NaN and undefined as they are, and survives a cycle. */
function show(value: unknown, depth: number, parents: readonly unknown[] = []): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "(a function)";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Date) return JSON.stringify(value);
  if (parents.includes(value)) return "(a cycle)";
  if (depth > DEEPEST) return "…";
  const inner = (child: unknown): string => show(child, depth + 1, [...parents, value]);
  if (Symbol.iterator in value && !("next" in value))
    return `[${some(value as Iterable<unknown>, inner)}]`;
  const pair = ([key, child]: [string, unknown]): string =>
    `${JSON.stringify(key)}:${inner(child)}`;
  return `{${some(Object.entries(value), pair)}}`;
}

function some<Item>(items: Iterable<Item>, describe: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MOST_ITEMS) return `${shown.join(",")},…`;
    shown.push(describe(item));
  }
  return shown.join(",");
}
