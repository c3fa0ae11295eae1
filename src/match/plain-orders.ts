const DEEPEST = 16;
const MOST_VALUES = 1_000_000;

/**
 * Orders as a replay will hold them, so that playing them again gives the very same turn. What
 * JSON cannot write becomes text, which the rules then reject with a reason that shows it.
 */
export function plainOrders(orders: unknown): unknown {
  return copy(orders, 0, { valuesLeft: MOST_VALUES });
}

function copy(value: unknown, depth: number, room: { valuesLeft: number }): unknown {
  room.valuesLeft -= 1;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : String(value);
  if (value === null || value === undefined) return null;
  if (typeof value !== "object") return `(a ${typeof value})`;
  if (depth >= DEEPEST) return "(nested too deeply)";
  if (Array.isArray(value)) {
    return value.length > room.valuesLeft
      ? "(too large)"
      : Array.from(value, (item) => copy(item, depth + 1, room));
  }
  if (room.valuesLeft < 0) return "(too large)";
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  return Object.fromEntries(entries.map(([key, child]) => [key, copy(child, depth + 1, room)]));
}
