import fc from "fast-check";
import { expect, test } from "vitest";
import { plainOrders } from "./plain-orders.ts";

test("whatever a bot returns becomes something that JSON keeps exactly", () => {
  const anything = fc.anything({ withBigInt: true, withSparseArray: true, withMap: true });
  fc.assert(
    fc.property(anything, (orders) => {
      const plain = plainOrders(orders);
      expect(JSON.parse(JSON.stringify(plain))).toStrictEqual(plain);
    }),
  );
});

test("what JSON cannot write becomes text, and a key without a value is left out", () => {
  expect(plainOrders({ a: NaN, b: [undefined, 1n], c: undefined, d: -0 })).toStrictEqual({
    a: "NaN",
    b: [null, "(a bigint)"],
    d: 0,
  });
});

test("a key called __proto__ stays a key", () => {
  const json = '{"a":1,"__proto__":{"move":"left"},"b":2}';
  const plain = plainOrders(JSON.parse(json));
  expect(JSON.stringify(plain)).toBe(json);
  expect(Object.getPrototypeOf(plain)).toBe(Object.prototype);
});

test("cycles and vast lists are cut short", () => {
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  expect(JSON.stringify(plainOrders(cycle))).toContain("(nested too deeply)");
  expect(plainOrders({ list: new Array(2 ** 30) })).toEqual({ list: "(too large)" });
});
