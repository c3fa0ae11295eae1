import type * as z from "zod";
import { isRecord, oncePer } from "../../../core/data.ts";
import { formsOf, jsonSchemaOf } from "../../../core/schema/json-schema.ts";
import { keyOf, type Forms } from "../../../files/settings/spelling.ts";
import { NEWEST_PROMPT, type AnswerKeys } from "../prompt-versions.ts";
import { parseLooseJson } from "./loose-json.ts";
import { scan, type Scan } from "./scan.ts";
import { respelled } from "./spelling.ts";

/** Each cause of an unusable answer, and how the model is told of it. */
export const UNUSABLE = {
  "cut-off": "it was cut off before its end",
  refused: "it was a refusal, or a content filter blocked it",
  empty: "it was empty",
  "reasoning-only": "it had only thinking, and no answer after that",
  malformed: "its JSON was not valid",
  misplaced: 'some of its orders stood outside the "orders" object',
  "no-orders": 'it had no JSON object with an "orders" object in it',
};

export type Unusable = keyof typeof UNUSABLE;

/** How the provider says that an answer ended. */
export const ENDINGS = ["complete", "cut-off", "refused"] as const;

export interface Completion {
  answer: string;
  /** The provider's own reasoning field. */
  thinking?: string;
  ending: (typeof ENDINGS)[number];
}

export type Reading =
  { orders: unknown; reasoning?: string; note?: string } | { unusable: Unusable };

type Fields = Record<string, unknown>;

const formsOfOrders = oncePer((orders: z.ZodType): Forms => formsOf(jsonSchemaOf(orders)));

/** The last answer that a model gave, or why there is none. Whether it is legal is for the rules. */
export function readAnswer(
  { answer, thinking, ending }: Completion,
  orders: z.ZodType,
  keys = NEWEST_PROMPT.keys,
): Reading {
  if (ending !== "complete") return { unusable: ending };
  const forms = formsOfOrders(orders);
  const found = scan(answer);
  const last = found.finds.findLast((find) => "broken" in find || isAnswer(find.object, keys));
  if (last && "broken" in last) return { unusable: last.broken };
  const fields = last?.object ?? onlyObject(found);
  if (fields) return readFields(fields, forms, keys);
  if (found.finds.length > 0 || found.prose.trim() !== "") return { unusable: "no-orders" };
  return { unusable: found.hasThinking || thinking?.trim() ? "reasoning-only" : "empty" };
}

function isAnswer(fields: Fields, keys: AnswerKeys): boolean {
  return ["orders", ...keys.reasoning].some((name) => fieldOf(fields, name) !== undefined);
}

function readFields(fields: Fields, forms: Forms, keys: AnswerKeys): Reading {
  const wrapped = fieldOf(fields, "orders");
  const bare = bareOrders(fields, forms, keys);
  const orders = wrapped === undefined ? bare : unquoted(wrapped);
  if (!isRecord(orders)) return { unusable: "no-orders" };
  if (wrapped !== undefined && hasStrayOrder(bare ?? {}, orders, forms))
    return { unusable: "misplaced" };
  return {
    orders: respelled(orders, forms),
    reasoning: textOf(fields, keys.reasoning),
    note: textOf(fields, keys.note),
  };
}

/** A brace that closes too early leaves an order beside "orders", where it would be lost unseen. */
function hasStrayOrder(beside: Fields, orders: Fields, forms: Forms): boolean {
  const given = Object.keys(orders).map((key) => keyOf(forms, key).key);
  return Object.entries(beside).some(([written, value]) => {
    const order = keyOf(forms, written);
    return value !== null && order.forms.length > 0 && !given.includes(order.key);
  });
}

/** An object with neither of an answer's keys counts as the whole answer, never as part of prose. */
function onlyObject({ finds, prose }: Scan): Fields | undefined {
  const [find] = finds;
  if (finds.length !== 1 || "broken" in find) return undefined;
  return prose.replace(/```\w*/g, "").trim() === "" ? find.object : undefined;
}

/** Orders that stand without their wrapping, alone or beside the explanation. */
function bareOrders(fields: Fields, forms: Forms, keys: AnswerKeys): Fields | undefined {
  const own = ["orders", ...keys.reasoning, ...keys.note];
  const orders = Object.entries(fields).filter(([key]) => !own.includes(key.toLowerCase()));
  const isKnown = orders.some(([key]) => keyOf(forms, key).forms.length > 0);
  return isKnown ? Object.fromEntries(orders) : undefined;
}

function fieldOf(fields: Fields, name: string): unknown {
  return Object.entries(fields).findLast(([key]) => key.trim().toLowerCase() === name)?.[1];
}

/** Answering through a tool, some models write a nested object as a string of JSON. */
function unquoted(orders: unknown): unknown {
  if (typeof orders !== "string") return orders;
  const { value, end } = parseLooseJson(orders);
  return orders.slice(end).trim() === "" ? value : undefined;
}

function textOf(fields: Fields, names: readonly string[]): string | undefined {
  const value = names
    .map((name) => fieldOf(fields, name) ?? undefined)
    .find((field) => field !== undefined);
  if (value === undefined) return undefined;
  return typeof value === "string" ? value : JSON.stringify(value);
}
