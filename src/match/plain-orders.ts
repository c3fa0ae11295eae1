const DEEPEST = 16;
const MOST_VALUES = 1_000_000;
const TOO_LARGE = "(too large)";
const ORDINARY_KEY = { writable: true, enumerable: true, configurable: true };

type Plain = Record<string, unknown>;

interface Room {
  valuesLeft: number;
}

/**
 * Orders as a replay will hold them, so that playing them again gives the very same turn. What
 * JSON cannot write becomes text, which the rules then reject with a reason that shows it.
 */
export function plainOrders(orders: unknown): unknown {
  return copy(orders, 0, { valuesLeft: MOST_VALUES });
}

function copy(value: unknown, depth: number, room: Room): unknown {
  room.valuesLeft -= 1;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : String(value);
  if (value === null || value === undefined) return null;
  if (typeof value !== "object") return `(a ${typeof value})`;
  if (depth >= DEEPEST) return "(nested too deeply)";
  if (Array.isArray(value))
    return value.length > room.valuesLeft ? TOO_LARGE : copyList(value, depth + 1, room);
  return room.valuesLeft < 0 ? TOO_LARGE : copyRecord(value as Plain, depth + 1, room);
}

function copyList(list: readonly unknown[], depth: number, room: Room): unknown[] {
  const copied: unknown[] = [];
  for (let i = 0; i < list.length; i++) copied.push(copy(list[i], depth, room));
  return copied;
}

function copyRecord(record: Plain, depth: number, room: Room): Plain {
  const copied: Plain = {};
  for (const key of Object.keys(record)) {
    const child = record[key];
    if (child === undefined) continue;
    // Until it is an ordinary key, assigning to this one would set the prototype.
    if (key === "__proto__") Object.defineProperty(copied, key, ORDINARY_KEY);
    copied[key] = copy(child, depth, room);
  }
  return copied;
}
