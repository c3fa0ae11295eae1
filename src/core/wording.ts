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

/** Keeps both ends of an error, since Node names the cause first and Python names it last. */
export function shortenError(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor((length - 3) / 2);
  return `${text.slice(0, half)}\n…\n${text.slice(-half)}`;
}

/** A value as an error message shows it: short, and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shorten(value, LONGEST_QUOTE));
  if (isList(value)) return "a list";
  if (isRecord(value)) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}

/** The known word that `word` is a slip for, or else one that is a part of it or has it as a part. */
export function meant(word: string, known: readonly string[]): string | undefined {
  if (word.length > LONGEST_QUOTE) return undefined;
  const candidates = known.filter((name) => isSlipFor(word.normalize("NFKC"), name));
  if (candidates.length === 0) candidates.push(...known.filter((name) => areKin(word, name)));
  return candidates.sort((a, b) => slips(word, a) - slips(word, b))[0];
}

/** Whether the two differ by no more than a typist's slips, of which a long word can take more. */
export function isSlipFor(typed: string, name: string): boolean {
  const letters = Math.max(fold(typed).length, fold(name).length);
  const startsAlike = fold(name).startsWith(fold(typed).slice(0, 2));
  const lengthsThatAllowOne = [3, startsAlike ? 5 : 7, 12];
  return slips(typed, name) <= lengthsThatAllowOne.filter((length) => letters >= length).length;
}

/** Two letters that have changed places count as one slip. */
function slips(typed: string, name: string): number {
  const [from, to] = [fold(typed), fold(name)];
  let at = 0;
  while (at < from.length - 1 && from[at] === to[at]) at++;
  const swapped = from.slice(0, at) + from.charAt(at + 1) + from.charAt(at) + from.slice(at + 2);
  return Math.min(leven(from, to), 1 + leven(swapped, to));
}

/** As `temp` is to `temperature`, `range` to `maxRange`, and `topSpeed` to `speed`. */
function areKin(typed: string, name: string): boolean {
  const wordsOf = (text: string): string[] => text.split(/[\s_-]|(?<=[a-z])(?=[A-Z])/).map(fold);
  const [short, long] = [fold(typed), fold(name)];
  if (short.length >= 3 && (long.startsWith(short) || wordsOf(name).includes(short))) return true;
  return long.length >= 4 && wordsOf(typed).includes(long);
}

function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}

/** The known word that differs from `word` only in letter case, spaces, `_` and `-`. */
export function respell(word: string, known: readonly string[]): string | undefined {
  return known.includes(word) ? word : known.find((candidate) => fold(candidate) === fold(word));
}

/** Names the word that was probably meant, if there is one, and then all that are valid. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return "There are none to choose from.";
  const choice = `Choose from ${known.join(", ")}.`;
  const hint = meant(word, known);
  if (hint === undefined) return choice;
  return known.length === 1 ? `Did you mean "${hint}"?` : `Did you mean "${hint}"? ${choice}`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
}

/** "a, b, c and 4 more". */
export function firstFew(items: readonly string[], count: number): string {
  const more = items.length - count;
  return items.slice(0, count).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** A computed number without the noise in its last digits: 4.95, not 4.950000000000001. */
export function figure(value: number, digits = 10): string {
  return String(Number(value.toPrecision(digits)));
}
