import fc from "fast-check";
import { expect, test } from "vitest";
import { copyOf, isSameData, rounded } from "./data.ts";

test("a copy is the same data, and other data is not", () => {
  const small = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(small, small, (one, other) => {
      expect(isSameData(copyOf(JSON.parse(one)), JSON.parse(one))).toBe(true);
      expect(isSameData(JSON.parse(one), JSON.parse(other))).toBe(one === other);
    }),
    { seed: 1 },
  );
});

test.each([
  [0, -0],
  [null, Infinity],
  [null, {}],
  [[], {}],
  [[1], [1, 2]],
  [{ a: 1 }, { a: 1, b: 2 }],
  [
    { a: 1, b: 2 },
    { b: 2, a: 1 },
  ],
])("%j and %j are not the same data", (a, b) => {
  expect([isSameData(a, b), isSameData(b, a)]).toEqual([false, false]);
});

test("a key called __proto__ is rounded like any other", () => {
  const copy = rounded(JSON.parse('{"a":0.12345,"__proto__":{"b":-0.0001}}'));
  expect(JSON.stringify(copy)).toBe('{"a":0.123,"__proto__":{"b":0}}');
  expect(Object.getPrototypeOf(copy)).toBe(Object.prototype);
});
