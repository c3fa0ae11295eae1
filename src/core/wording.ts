import leven from "leven";
import { isList, isRecord } from "./data.ts";

const LONGEST_QUOTE = 60;

/** Control characters can take over a terminal, and marks of direction reverse what follows them. */
export const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\u2028\u2029]/gu;

/** A stranger's text, such as a log, made safe to show. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

/** A stranger's name, made safe to show inside a line or a table's cell. */
export function printableLine(text: string): string {
  return printable(text.replace(/[\t\n\r\u0085\u2028\u2029]+/g, " "));
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** A value as an error message shows it: short, and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shorten(value, LONGEST_QUOTE));
  if (isList(value)) return "a list";
  if (isRecord(value)) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}

function nearest(word: string, known: readonly string[]): string {
  const typed = word.slice(0, LONGEST_QUOTE).toLowerCase();
  const distances = known.map((name) => {
    const candidate = name.toLowerCase();
    const related = typed.length > 2 && (candidate.includes(typed) || typed.includes(candidate));
    return leven(typed, candidate) / (related ? 4 : 1);
  });
  return known[distances.indexOf(Math.min(...distances))];
}

function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}

/** The known word that differs from `word` only in letter case, spaces, `_` and `-`. */
export function respell(word: string, known: readonly string[]): string | undefined {
  return known.includes(word) ? word : known.find((candidate) => fold(candidate) === fold(word));
}

/** Names the nearest valid word, and then all of them. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return "There are none to choose from.";
  if (known.length === 1) return `Did you mean "${known[0]}"?`;
  return `Did you mean "${nearest(word, known)}"? Choose from ${known.join(", ")}.`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** A computed number without the noise in its last digits: 4.95, not 4.950000000000001. */
export function figure(value: number, digits = 10): string {
  return String(Number(value.toPrecision(digits)));
}
