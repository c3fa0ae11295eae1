import fc from "fast-check";
import { expect, test } from "vitest";
import { findFlaw } from "./json-flaw.ts";

test.each([
  ["{'turn': 0}", 1, /double quotes, not single/],
  ['{"ping": True}', 9, /true, false and null/],
  ['{"id": np.int64(3)}', 7, /NumPy/],
  ['{"a": [1, 2,]}', 12, /no comma before/],
  ['{"x": 1,5, "y": 2}', 8, /decimal comma/],
  ['{"x": .5}', 6, /writes numbers/],
  ["{turn: 0}", 1, /a key in double quotes/],
  ['{"a": 1 "b": 2}', 8, /a comma/],
  ['{"note": "C:\\bots\\x"}', 9, /backslash/],
  ['{"a": {"b": 1}', 14, /closing bracket/],
  ['{"a": 1}{"a": 2}', 8, /end of the line/],
])("%s goes wrong at %d", (line, index, cause) => {
  expect(findFlaw(line)).toEqual({ index, cause: expect.stringMatching(cause) });
});

test("a line has a flaw exactly when JSON.parse refuses it", () => {
  const noise = fc.constantFrom("", '"', "\\", ",", ":", "{", "}", "[", "]", "0", ".", "-", "x");
  fc.assert(
    fc.property(fc.json(), fc.nat(), fc.nat(2), noise, (json, place, gone, added) => {
      const at = place % json.length;
      const line = json.slice(0, at) + added + json.slice(at + gone);
      if (findFlaw(line)) expect(() => JSON.parse(line)).toThrow();
      else JSON.parse(line);
    }),
    { numRuns: 2000 },
  );
});

test.each(["[", '"', "\\n", "1"])("a megabyte of %j is read to its end", (piece) => {
  expect(findFlaw(`["",${piece.repeat(2 ** 19)}`)).toBeDefined();
});
