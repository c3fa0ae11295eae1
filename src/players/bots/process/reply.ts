import { isRecord } from "../../../core/data.ts";

export type Message =
  | { type: "ready" }
  | { type: "reply"; turn: unknown; orders: unknown; rest: Record<string, unknown> };

const MAY_BE_A_MESSAGE = /^\s*\{.*"(?:orders|ready)"/s;
/** A string, to be left alone, or a number that JSON cannot hold, as Python, C or Rust print it. */
const STRING_OR_NON_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|[-+]?\b(?:nan|inf|infinity)\b/gis;

/** What a line of a bot's output says to Ergon. Any line that says nothing is part of its log. */
export function readMessage(line: string): Message | undefined {
  if (!MAY_BE_A_MESSAGE.test(line)) return undefined;
  const text = line.trim();
  const message = parse(text) ?? parse(text.replace(STRING_OR_NON_NUMBER, asString));
  if (!isRecord(message)) return undefined;
  if (!("turn" in message && "orders" in message))
    return message.type === "ready" ? { type: "ready" } : undefined;
  const { turn, orders, ...rest } = message;
  return { type: "reply", turn, orders, rest };
}

/** As text it fails the schema, so that it costs only its own part of the orders. */
function asString(token: string): string {
  return token.startsWith('"') ? token : `"${token}"`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
