export type Path = readonly (string | number)[];

/** A config in which any key may be left out. */
export type Overrides<Config> = Config extends readonly (infer Item)[]
  ? readonly Overrides<Item>[]
  : Config extends object
    ? { readonly [Key in keyof Config]?: Overrides<Config[Key]> }
    : Config;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

/** Maps merge key by key, and anything else replaces what was there. Neither argument changes. */
export function mergedAt(base: unknown, path: Path, value: unknown): unknown {
  if (path.length === 0) {
    if (!isRecord(base) || !isRecord(value)) return value;
    const merged = Object.entries(value).map(([key, child]) => [
      key,
      mergedAt(valueAt(base, [key]), [], child),
    ]);
    return { ...base, ...Object.fromEntries(merged) };
  }
  const [key, ...rest] = path;
  const child = mergedAt(valueAt(base, [key]), rest, value);
  if (isList(base) && typeof key === "number") return base.with(key, child);
  return { ...(isRecord(base) && base), [key]: child };
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  for (const child of Object.values(value)) deepFreeze(child);
  return Object.freeze(value);
}

/** A copy of plain data with each number passed through `change`. */
function mapNumbers<Value>(value: Value, change: (number: number) => number): Value {
  if (typeof value === "number") return change(value) as Value;
  if (isList(value)) return value.map((item) => mapNumbers(item, change)) as Value;
  if (isRecord(value)) return mapValues(value, (child) => mapNumbers(child, change)) as Value;
  return value;
}

export function copyOf<Value>(value: Value): Value {
  return mapNumbers(value, (number) => number);
}

/** A copy of plain data with every number rounded to thousandths, for frames and prompts. */
export function rounded<Value>(value: Value): Value {
  return mapNumbers(value, (number) => Math.round(number * 1000) / 1000 + 0);
}

/** Works something out once per object, such as the tables that a game derives from its config. */
export function oncePer<Key extends object, Value>(
  derive: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, derive(key));
    return known.get(key) as Value;
  };
}
