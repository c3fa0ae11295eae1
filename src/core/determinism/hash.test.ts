import fc from "fast-check";
import { expect, test } from "vitest";
import { StateHasher } from "./hash.ts";

const hash = (value) => new StateHasher().add(value).hex();

test("a hash survives JSON and the order of keys", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => hash(value) === hash(JSON.parse(JSON.stringify(value)))),
  );
  expect(hash({ a: -0, b: 2, c: undefined })).toBe(hash({ b: 2, a: 0 }));
});

test("values that differ a little have different hashes", () => {
  const near = [
    1,
    1 + Number.EPSILON,
    -1,
    "1",
    [1],
    [[1]],
    [1, 2],
    [2, 1],
    [-1, -2],
    { a: 1 },
    { b: 1 },
    null,
    false,
    true,
    "",
    [],
    {},
  ];
  expect(new Set(near.map(hash)).size).toBe(near.length);
  expect(
    new Set(Array.from({ length: 100_000 }, (_, i) => hash([i % 317, Math.floor(i / 317)]))).size,
  ).toBe(100_000);
});
