import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { siftOrders, toRejection, writtenPath } from "./orders.ts";

const schema = z.strictObject({
  pace: z.enum(["walk", "run"]).optional(),
  policy: z.strictObject({ low: z.number().optional(), high: z.number().optional() }).optional(),
  aim: z.strictObject({ x: z.number(), y: z.number() }).optional(),
  units: z
    .array(
      z.discriminatedUnion("do", [
        z.strictObject({ do: z.literal("rest") }),
        z.strictObject({ do: z.literal("go"), x: z.number() }),
      ]),
    )
    .optional(),
});

test.each([
  [{ pace: "rnu", policy: {} }, { policy: {} }, "pace", /cannot be "rnu". Did you mean "run"/],
  [{ pcae: "run" }, {}, "pcae", /not a known key. Did you mean "pace"/],
  [
    { policy: { low: NaN, high: 2 } },
    { policy: { high: 2 } },
    "policy.low",
    /finite number, not NaN/,
  ],
  [{ aim: { x: 1 } }, {}, "aim", /y is missing/],
  [
    { units: [{ do: "go", x: "1" }, { do: "rest" }] },
    { units: [{ do: "rest" }] },
    "units.0",
    /x must be a finite number, not "1"/,
  ],
  [{ units: [{ do: "rset" }] }, { units: [] }, "units.0", /Did you mean "rest"/],
  [{ units: 3 }, {}, "units", /must be a list/],
  ["run", {}, "", /must be an object/],
])("%j loses only its invalid part", (raw, kept, path, reason) => {
  const { orders, dropped } = siftOrders(schema, raw);
  expect(orders).toEqual(kept);
  expect(dropped.map((part) => toRejection(0, part))).toEqual([
    { player: 0, path, reason: expect.stringMatching(reason) },
  ]);
});

test.each([undefined, null, {}])("%j is no orders, and no fault", (raw) => {
  expect(siftOrders(schema, raw)).toMatchObject({ orders: {}, dropped: [] });
});

test("a kept item is still known by the place where it was written", () => {
  const { origins } = siftOrders(schema, { units: [1, { do: "rest" }, 2, 3, { do: "rest" }] });
  expect(writtenPath(["units", 1], origins)).toEqual(["units", 4]);
});

test("whatever comes in, what is kept is valid and the input is untouched", () => {
  const anything = fc.dictionary(
    fc.constantFrom("pace", "policy", "aim", "units", "__proto__", "x"),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(fc.oneof(anything, fc.jsonValue()), (raw) => {
      const before = JSON.stringify(raw);
      return (
        schema.safeParse(siftOrders(schema, raw).orders).success && JSON.stringify(raw) === before
      );
    }),
    { numRuns: 1000 },
  );
});
