import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "./text.ts";

test("any text comes back from UTF-8 and from marked UTF-16", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (rest) => {
      const text = `a: \uFFFD${rest}`;
      const utf16 = () => Buffer.from(`\uFEFF${text}`, "utf16le");
      for (const bytes of [
        Buffer.from(text),
        Buffer.from(`\uFEFF${text}`),
        utf16(),
        utf16().swap16(),
      ])
        expect(decodeText(bytes)).toBe(text);
    }),
    { seed: 1 },
  );
});

test.each([
  ["a: \x93caf\xe9\x94 \x80\n", "a: “café” €\n"],
  ["a: 1\nname: Zo\xe9", "a: 1\nname: Zoé"],
  ["a: 1\nname: Zo\xe9 B", "a: 1\nname: Zoé B"],
])("%j is read as Windows-1252", (bytes, text) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text);
});

test("UTF-8 that was cut off inside a character is still UTF-8", () => {
  expect(decodeText(Buffer.from("Zoé\nZoé").subarray(0, -1))).toBe("Zoé\nZo\uFFFD");
});
