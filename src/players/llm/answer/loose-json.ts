// JSON as models write it: with comments, trailing commas, other quotes, bare words and raw line
// breaks. A repair library would also close what is open and fill in what is missing, which is
// guessing, so this parser stops at the first thing that has no one meaning.

const MAX_DEPTH = 32;
const CLOSING_QUOTES = new Map([
  ['"', '"'],
  ["'", "'"],
  ["“", "”"],
]);
const ESCAPES = new Map(Object.entries({ b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" }));
const CONSTANTS = new Map(Object.entries({ true: true, false: false, null: null, none: null }));

const SPACE = /\s*/y;
const NUMBER = /[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?/iy;
const WORD = /[a-z_]\w*/iy;
const FOUR_HEX_DIGITS = /[\da-f]{4}/iy;
/** A quote before anything else is part of the text, as in "they said "run" and ran". */
const AFTER_A_STRING = /\s*([,:\]}]|\/[/*]|$)/y;

const INVALID = Symbol("invalid");

export interface Parsed {
  /** Undefined when the text is no JSON. */
  value: unknown;
  /** Just after the value, or where it stopped making sense. */
  end: number;
}

/** Reads the one value that begins at `start`, in time that is linear in its length. */
export function parseLooseJson(text: string, start = 0): Parsed {
  const parser = new Parser(text, start);
  const value = parser.value(0);
  return { value: value === INVALID ? undefined : value, end: parser.at };
}

class Parser {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  value(depth: number): unknown {
    if (depth > MAX_DEPTH) return INVALID;
    if (this.skip("{")) {
      const entries = this.items("}", () => this.entry(depth + 1));
      return entries === INVALID ? INVALID : Object.fromEntries(entries);
    }
    if (this.skip("[")) return this.items("]", () => this.value(depth + 1));
    if (CLOSING_QUOTES.has(this.text[this.at])) return this.string();
    const number = this.take(NUMBER);
    if (number !== undefined) return Number(number);
    const word = this.take(WORD);
    if (word === undefined) return INVALID;
    return CONSTANTS.has(word.toLowerCase()) ? CONSTANTS.get(word.toLowerCase()) : word;
  }

  private items<Item>(closer: string, read: () => Item | typeof INVALID): Item[] | typeof INVALID {
    const items: Item[] = [];
    while (!this.skip(closer)) {
      const item = read();
      if (item === INVALID) return INVALID;
      items.push(item);
      if (!this.skip(",")) return this.skip(closer) ? items : INVALID;
    }
    return items;
  }

  private entry(depth: number): [string, unknown] | typeof INVALID {
    const key = CLOSING_QUOTES.has(this.text[this.at]) ? this.string() : this.take(WORD);
    if (typeof key !== "string" || !this.skip(":")) return INVALID;
    const value = this.value(depth);
    return value === INVALID ? INVALID : [key, value];
  }

  private string(): string | typeof INVALID {
    const { text } = this;
    const quote = CLOSING_QUOTES.get(text[this.at++]);
    const pieces: string[] = [];
    let from = this.at;
    while (this.at < text.length) {
      const character = text[this.at++];
      const isLast = character === quote && this.sees(AFTER_A_STRING);
      if (!isLast && character !== "\\") continue;
      pieces.push(text.slice(from, this.at - 1));
      if (isLast) return pieces.join("");
      pieces.push(this.escaped());
      from = this.at;
    }
    return INVALID;
  }

  /** An unknown escape, such as the \( of a formula, stands as it was written. */
  private escaped(): string {
    if (this.at === this.text.length) return "";
    const letter = this.text[this.at++];
    const hex = letter === "u" ? this.take(FOUR_HEX_DIGITS) : undefined;
    if (hex) return String.fromCharCode(parseInt(hex, 16));
    return ESCAPES.get(letter) ?? ("\"'/\\".includes(letter) ? letter : `\\${letter}`);
  }

  /** Passes spaces and comments, and then `character` if that comes next. */
  private skip(character: string): boolean {
    const { text } = this;
    for (this.take(SPACE); text[this.at] === "/"; this.take(SPACE)) {
      const closer = { "/": "\n", "*": "*/" }[text[this.at + 1]];
      if (closer === undefined) break;
      const found = text.indexOf(closer, this.at + 2);
      this.at = found < 0 ? text.length : found + closer.length;
    }
    if (text[this.at] !== character) return false;
    this.at += 1;
    return true;
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  private take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    return this.text.slice(this.at, (this.at = pattern.lastIndex));
  }
}
