import { describe, expect, test } from "vitest";
import * as z from "zod";
import { isRecord } from "../../../core/data.ts";
import { seededRandom } from "../../../core/determinism/random.ts";
import { GAMES } from "../../../games/index.ts";
import { readAnswer } from "./read.ts";
import { answerSchema } from "./schema.ts";

const KEYWORDS = ["type", "enum", "anyOf", "items", "properties", "required"];

function nodesOf(schema) {
  const children = [schema.items, schema.anyOf, Object.values(schema.properties ?? {})];
  return [schema, ...children.flat().filter(isRecord).flatMap(nodesOf)];
}

/** A value such as a provider that enforces the schema might give. */
function sample(schema, draw: () => number) {
  const pick = (choices) => choices[Math.floor(draw() * choices.length)];
  if (schema.anyOf) return sample(pick(schema.anyOf), draw);
  if (schema.enum) return pick(schema.enum);
  if (schema.items) return [sample(schema.items, draw)];
  if (!schema.properties) return { string: "a", number: 1.5, integer: 2, null: null }[schema.type];
  const keys = Object.keys(schema.properties).filter(
    (key) => schema.required.includes(key) || draw() < 0.5,
  );
  return Object.fromEntries(keys.map((key) => [key, sample(schema.properties[key], draw)]));
}

describe.each(GAMES)("$name", ({ schemas: { orders } }) => {
  test.each(["strict", "plain"] as const)("%s: only the common keywords are used", (dialect) => {
    for (const { additionalProperties, ...node } of nodesOf(answerSchema(orders, dialect))) {
      expect(KEYWORDS).toEqual(expect.arrayContaining(Object.keys(node)));
      expect(additionalProperties).toBe(node.type === "object" ? false : undefined);
    }
  });

  test("strict: every key is required", () => {
    for (const { properties = {}, required = [] } of nodesOf(answerSchema(orders, "strict"))) {
      expect(required).toEqual(Object.keys(properties));
    }
  });

  test("plain: no more keys are optional than the 24 that Anthropic takes", () => {
    const optional = nodesOf(answerSchema(orders, "plain")).flatMap(({ properties, required }) =>
      Object.keys(properties ?? {}).filter((key) => !required.includes(key)),
    );
    expect(optional).toContain("plan");
    expect(optional.length).toBeLessThanOrEqual(24);
  });

  test.each(["strict", "plain"] as const)("%s: what fits it has the orders' shape", (dialect) => {
    const random = seededRandom(1, "answers");
    for (let run = 0; run < 200; run++) {
      const answer = JSON.stringify(sample(answerSchema(orders, dialect), random));
      const reading = readAnswer({ answer, ending: "complete" }, orders) as { orders: unknown };
      const issues = orders.safeParse(reading.orders).error?.issues ?? [];
      expect(issues.filter(({ code }) => code !== "custom")).toEqual([]);
    }
  });
});

test("a union becomes anyOf, a literal an enum, and an optional key nullable", () => {
  const order = z.discriminatedUnion("do", [
    z.strictObject({ do: z.literal("rest") }),
    z.strictObject({ do: z.literal("go"), far: z.number().min(0).default(1) }),
  ]);

  expect(answerSchema(z.object({ order }), "strict")).toHaveProperty(
    "properties.orders.properties.order.anyOf.1.properties",
    {
      do: { type: "string", enum: ["go"] },
      far: { anyOf: [{ type: "number" }, { type: "null" }] },
    },
  );
});

const tree = z.object({
  get children() {
    return z.array(tree).optional();
  },
});

test.each([
  ["free keys", z.record(z.string(), z.number())],
  ["a tuple", z.object({ at: z.tuple([z.number(), z.string()]).optional() })],
  ["anything", z.object({ memo: z.unknown() })],
  ["recursion", tree],
])("orders with %s are asked for as text", (_, orders) => {
  expect(answerSchema(orders, "strict")).toBeUndefined();
});
