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

/** Whether plain data is the same to the last bit, and has its keys in the same order. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (typeof a !== "object") return Object.is(a, b);
  if (isList(a) && isList(b)) return isSameList(a, b);
  return isRecord(a) && isRecord(b) ? isSameRecord(a, b) : a === b;
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!isSameData(a[i], b[i])) return false;
  return true;
}

function isSameRecord(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  const keys = Object.keys(b);
  let count = 0;
  for (const key in a) if (key !== keys[count++] || !isSameData(a[key], b[key])) return false;
  return count === keys.length;
}

/** A copy of plain data with each number passed through `change`. */
function mapNumbers(value: unknown, change: (number: number) => number): unknown {
  if (typeof value === "number") return change(value);
  if (isList(value)) return value.map((item) => mapNumbers(item, change));
  if (!isRecord(value)) return value;
  // To assign to that key would set the prototype.
  const copy = Object.hasOwn(value, "__proto__") ? { ...value } : {};
  for (const key of Object.keys(value)) copy[key] = mapNumbers(value[key], change);
  return copy;
}

const unchanged = (number: number): number => number;
const toThousandths = (number: number): number => Math.round(number * 1000) / 1000 + 0;

export function copyOf<Value>(value: Value): Value {
  return mapNumbers(value, unchanged) as Value;
}

/** A copy of plain data with every number rounded to thousandths, for frames and prompts. */
export function rounded<Value>(value: Value): Value {
  return mapNumbers(value, toThousandths) as Value;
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
