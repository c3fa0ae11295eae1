import { isRecord } from "../../../core/data.ts";

export type Answer =
  | { type: "ready" }
  | { type: "reply"; turn: unknown; orders: unknown; rest: Record<string, unknown> };

export interface SimulateRequest {
  type: "simulate";
  id: number | string | null;
  state?: unknown;
  orders?: unknown;
}

export type Message = Answer | SimulateRequest;

const MAY_BE_A_MESSAGE = /^\s*\{.*"(?:orders|ready|simulate)"/s;
const STARTS_A_REQUEST = /^\s*\{.*"type"\s*:\s*"simulate"/s;
const ID_OF_A_REQUEST = /^[^[{]*\{[^[{]*"id"\s*:\s*(-?\d+|"[^"\\]*")/;
/** A string, to be left alone, or a number that JSON cannot hold, as Python, C or Rust print it. */
const STRING_OR_NON_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|[-+]?\b(?:nan|inf|infinity)\b/gis;

/** What a line of a bot's output says to Ergon. Any line that says nothing is part of its log. */
export function readMessage(line: string): Message | undefined {
  if (!MAY_BE_A_MESSAGE.test(line)) return undefined;
  const text = line.trim();
  const message = parse(text) ?? parse(text.replace(STRING_OR_NON_NUMBER, asString));
  if (!isRecord(message)) return undefined;
  if (message.type === "simulate")
    return { type: "simulate", id: idOf(message.id), state: message.state, orders: message.orders };
  if (!("turn" in message && "orders" in message))
    return message.type === "ready" ? { type: "ready" } : undefined;
  const { turn, orders, ...rest } = message;
  return { type: "reply", turn, orders, rest };
}

/** For a line too long to be read, whose writer waits for an answer all the same. */
export function requestStartedBy(start: string): SimulateRequest | undefined {
  if (!STARTS_A_REQUEST.test(start)) return undefined;
  return { type: "simulate", id: idOf(parse(ID_OF_A_REQUEST.exec(start)?.[1] ?? "")) };
}

function idOf(id: unknown): SimulateRequest["id"] {
  return typeof id === "number" || typeof id === "string" ? id : null;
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
