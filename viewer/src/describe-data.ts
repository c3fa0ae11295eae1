import { isList, isRecord } from "../../src/core/data.ts";
import { shorten } from "../../src/core/wording.ts";

const LONGEST_SHOWN = 20_000;
const SHOWN_DIGITS = 6;

/** Orders as a player wrote them, with a line for each key and for each item of a list. */
export function describeOrders(orders: unknown): string {
  if (orders === undefined || orders === null) return "no orders";
  const lines = isRecord(orders) ? Object.entries(orders).flatMap(linesFor) : [inOneLine(orders)];
  return shorten(lines.join("\n"), LONGEST_SHOWN) || "no orders";
}

function linesFor([key, value]: [string, unknown]): string[] {
  if (!isList(value) || value.length === 0) return [`${key}: ${inOneLine(value)}`];
  return [
    `${key}:`,
    ...value.map((item) => `- ${isRecord(item) ? fieldsOf(item) : inOneLine(item)}`),
  ];
}

function inOneLine(value: unknown): string {
  if (isList(value)) return `[${value.map(inOneLine).join(", ")}]`;
  if (isRecord(value)) return `{${fieldsOf(value)}}`;
  const isFraction = typeof value === "number" && !Number.isInteger(value);
  return JSON.stringify(isFraction ? Number(value.toPrecision(SHOWN_DIGITS)) : value);
}

export function fieldsOf(record: Record<string, unknown>): string {
  return Object.entries(record)
    .map(([key, value]) => `${key}: ${inOneLine(value)}`)
    .join(", ");
}
