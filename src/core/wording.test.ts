import fc from "fast-check";
import { expect, test } from "vitest";
import { printable, printableLine, suggest, listed, shortenError } from "./wording.ts";

const KNOWN = [
  "out",
  "turnMs",
  "width",
  "height",
  "seats",
  "speed",
  "maxRange",
  "temperature",
  "run",
  "x",
];
const hintFor = (word, known = KNOWN) => /Did you mean "(.*?)"/.exec(suggest(word, known))?.[1];

test.each([
  ["hieght", "height"],
  ["rnu", "run"],
  ["sped", "speed"],
  ["TURN-MS", "turnMs"],
  ["max_rnage", "maxRange"],
  ["temp", "temperature"],
  ["tempreture", "temperature"],
  ["range", "maxRange"],
  ["topSpeed", "speed"],
])("%s is taken for %s", (word, meant) => {
  expect(hintFor(word)).toBe(meant);
});

test.each(["timout_ms", "time_out", "seasons", "output_file", "rounds", "depth", "y", "", "prune"])(
  "%j is like none of them, and gets only the list",
  (word) => {
    expect(suggest(word, KNOWN)).toBe(`Choose from ${KNOWN.join(", ")}.`);
  },
);

test("the only choice is no guess at what was meant", () => {
  expect(suggest("seasons", ["height"])).toBe("Choose from height.");
});

test("any one swap, loss or doubling of a letter is recognised", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{3,20}$/), fc.nat(), (word, place) => {
      const at = place % (word.length - 1);
      const [before, [a, b], after] = [word.slice(0, at), word.slice(at), word.slice(at + 2)];
      for (const middle of [b + a, b, a + a + b])
        expect(hintFor(before + middle + after, [word])).toBe(word);
    }),
    { seed: 1 },
  );
});

test("text loses what would steer a terminal, and a name its line breaks too", () => {
  expect(printable("a\u001b[2J\u009b\u202eb\u2067\r\n\tc")).toBe("a[2Jb\n\tc");
  expect(printableLine("a\r\nb\u200f\u2028c שלום 👩‍🚀")).toBe("a b c שלום 👩‍🚀");
});

test("a long error keeps its first and its last line", () => {
  const error = `It exited.\n${"  in a frame\n".repeat(100)}OSError: read-only`;

  expect(shortenError(error, 100)).toMatch(/^It exited\.\n[^]*\n…\n[^]*OSError: read-only$/);
  expect(shortenError(error, 100).length).toBeLessThanOrEqual(100);
  expect(shortenError("short", 100)).toBe("short");
});

test("a list has commas, and an and before its last item", () => {
  const lists = [[], ["a"], ["a", "b"], ["a", "b", "c"]];

  expect(lists.map(listed)).toEqual(["", "a", "a and b", "a, b and c"]);
});
