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

test("a record's hash is the released one, whether it has few keys or many", () => {
  const record = (keys: number) =>
    Object.fromEntries(
      Array.from({ length: keys }, (_, i) => [`${"bÅa1Z"[i % 5]}${(i * 7) % 23}`, i]),
    );
  expect([5, 16, 17, 40].map((keys) => hash(record(keys)))).toEqual([
    "8d7ddc8505094e07",
    "3b44b1388303c60f",
    "d8405d77c80fa5be",
    "50552944b21e6e1f",
  ]);
});
