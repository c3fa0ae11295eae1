// Players' names as a reader sees them.
import { listed, plural } from "../../core/wording.ts";
import { html, type Content } from "./markup.ts";

const MOST_LISTED = 4;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Gives each name in at most `length` letters, and keeps the part that tells it from the others. */
export function abbreviator(names: readonly string[], length: number): (name: string) => string {
  const half = Math.floor((length - 1) / 2);
  const byItsEnds = (letters: string[]): string[] => [
    ...letters.slice(0, length - 1 - half),
    "…",
    ...letters.slice(-half),
  ];
  const aroundItsDifference = (letters: string[], rivals: string[]): string[] => {
    const shared = rivals.map((rival) =>
      Array.from(rival).findIndex((own, i) => own !== letters[i]),
    );
    const from = Math.max(half, Math.max(...shared) - 2);
    return [...letters.slice(0, length - 2 - half), "…", ...letters.slice(from, from + half), "…"];
  };
  let short = [...names];
  const isLong = names.map((name) => Array.from(name).length > length);
  for (const [attempt, cut] of [byItsEnds, aroundItsDifference, (all: string[]) => all].entries()) {
    short = names.map((name, i) => {
      const rivals = names.filter((_, other) => other !== i && short[other] === short[i]);
      const needsCut = isLong[i] && (attempt === 0 || rivals.length > 0);
      return needsCut ? cut(Array.from(name), rivals).join("") : short[i];
    });
  }
  return (name) => short[names.indexOf(name)] ?? name;
}

/** "a, b and c", or only a count of many. */
export function listOfNames(names: readonly string[], noun: string): string {
  return names.length > MOST_LISTED ? plural(names.length, noun) : listed(names);
}

/** A name in Hebrew or Arabic would otherwise swap places with the names and figures beside it. */
export function withNamesIsolated(text: string, players: readonly { name: string }[]): Content {
  const patterns = players
    .map(({ name }) => name)
    .filter((name) => RIGHT_TO_LEFT.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (patterns.length === 0) return text;
  const parts = text.split(new RegExp(`(${patterns.join("|")})`));
  return parts.map((part, i) => (i % 2 === 0 ? part : html`<bdi>${part}</bdi>`));
}
