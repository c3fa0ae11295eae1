import fc from "fast-check";
import { expect, test } from "vitest";
import { LineReader } from "./lines.ts";

const LONG = Symbol("a line over the limit");

function read(bytes: Buffer, cuts: number[], maxBytes: number): (string | typeof LONG)[] {
  const heard: (string | typeof LONG)[] = [];
  const reader = new LineReader(
    maxBytes,
    (line) => heard.push(line),
    () => heard.push(LONG),
  );
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b)];
  edges.forEach((edge, i) => reader.push(bytes.subarray(edge, edges[i + 1])));
  reader.flush();
  return heard;
}

const cuts = fc.array(fc.nat());
const line = fc.string({ unit: "binary" }).map((text) => text.replace(/[\r\n]/g, ""));

test("lines come out whole, wherever the stream is cut and however they end", () => {
  const lines = fc.array(fc.tuple(line, fc.constantFrom("\n", "\r\n")));
  fc.assert(
    fc.property(lines, cuts, (written, at) => {
      const bytes = Buffer.from(written.flat().join(""));
      expect(read(bytes, at, 1000)).toEqual(written.map(([text]) => text));
    }),
  );
});

test("a line over the limit is reported once, and costs no other line", () => {
  fc.assert(
    fc.property(fc.array(line), cuts, fc.integer({ min: 1, max: 30 }), (lines, at, limit) => {
      const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(""));
      const expected = lines.map((text) => (Buffer.byteLength(text) > limit ? LONG : text));
      expect(read(bytes, at, limit)).toEqual(expected);
    }),
  );
});

test("any bytes at all read the same in pieces as in one go", () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(10, 13));
  fc.assert(
    fc.property(fc.array(byte, { size: "medium" }), cuts, (bytes, at) => {
      expect(read(Buffer.from(bytes), at, 8)).toEqual(read(Buffer.from(bytes), [], 8));
    }),
  );
});
