import fc from "fast-check";
import { expect, test } from "vitest";
import { LineDigest as Portable } from "../replay/digest.ts";
import { LineDigest } from "./native-digest.ts";

test("Node's digest is the portable one after every line, even with half a character in it", () => {
  const line = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\ud83d", "a\udc00b"));
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const [native, portable] = [new LineDigest(), new Portable()];
      for (const text of lines) {
        native.add(text);
        portable.add(text);
        expect(native.hex()).toBe(portable.hex());
      }
    }),
    { seed: 1 },
  );
});
