// Names come from strangers, and may be long, alike, or written from right to left.
import { printableLine, shorten } from "../../src/core/wording.ts";

/** A shared beginning shorter than this leaves room to tell two names apart. */
const LONG_PREFIX = 6;
const LONGEST_WORD = 6;
const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const LETTERS_WITH_STROKES: Partial<Record<string, string>> = {
  ...{ ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i" },
  ...{ ß: "ss", æ: "ae", œ: "oe", þ: "th" },
};

/** A name for use inside a sentence, whose other words it cannot then reorder. */
export function inSentence(name: string): string {
  const text = printableLine(name);
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Text as a search compares it: without case or accents. */
export function folded(text: string): string {
  return printableLine(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => LETTERS_WITH_STROKES[letter] ?? letter);
}

/** A name in two parts: what it shares with another, which may be cut, and what sets it apart. */
export type SplitName = readonly [shared: string, own: string];

export function splitNames(names: Iterable<string>): Map<string, SplitName> {
  // In sorted order, the name that shares the most with another stands next to it.
  const sorted = [...new Set(names)].sort();
  const letters = sorted.map((name) => Array.from(printableLine(name)));
  return new Map(
    sorted.map((name, index) => {
      const own = letters[index];
      const shared = Math.max(
        ...[index - 1, index + 1].map((other) => prefixLength(own, letters[other])),
      );
      const cut = shared < LONG_PREFIX || shared === own.length ? 0 : wordStart(own, shared);
      return [name, [own.slice(0, cut).join(""), own.slice(cut).join("")]];
    }),
  );
}

/** Each name in about `length` letters, keeping what tells it from the others. */
export function abbreviated(names: readonly string[], length: number): string[] {
  const parts = splitNames(names);
  return names.map((name) => {
    const [shared, own] = parts.get(name) ?? ["", name];
    const start = shorten(shared, Math.max(LONG_PREFIX, length - own.length));
    return start + shorten(own, length - start.length);
  });
}

function prefixLength(a: readonly string[], b: readonly string[] = []): number {
  const differs = a.findIndex((letter, index) => letter !== b[index]);
  return differs < 0 ? a.length : differs;
}

/** Goes back to the start of a short word, so that "round-12" keeps its "12". */
function wordStart(letters: readonly string[], from: number): number {
  const start =
    letters.findLastIndex((letter, index) => index <= from && !/[\p{L}\p{N}]/u.test(letter)) + 1;
  return from - start < LONGEST_WORD ? Math.min(start, from) : from;
}
