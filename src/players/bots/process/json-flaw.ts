// Says where a line stops being JSON, and why. JSON.parse gives no place for most faults.

export interface Flaw {
  index: number;
  cause: string;
}

type Wanted = "value" | "valueOrEnd" | "key" | "keyOrEnd" | "colon" | "commaOrEnd" | "nothing";

const STRING = /"[^"\\\p{Cc}]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\p{Cc}]*)*"/uy;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?(?![\w.])/y;
const WORD = /(?:true|false|null)\b/y;
/** These cost only their own part of the orders. */
const NON_NUMBER = /[-+]?(?:nan|infinity|inf)\b/iy;
const TOKENS = [STRING, NUMBER, WORD, NON_NUMBER, /[{}[\]:,]/y];
const SPACE = /\s*/y;

const WORDS: Record<Wanted, string> = {
  value: "a value",
  valueOrEnd: "a value",
  key: "a key in double quotes",
  keyOrEnd: "a key in double quotes",
  colon: "a colon",
  commaOrEnd: "a comma or a closing bracket",
  nothing: "the end of the line",
};

const CUT_SHORT =
  "the line ends before its last closing bracket. An answer must be whole, and on one line.";

/** By what stands where the JSON stops. */
const SLIPS: [RegExp, string][] = [
  [/^b['"]/, "this is how Python prints bytes. Decode them first."],
  [/^'/, "JSON has double quotes, not single ones. In Python, print json.dumps(answer)."],
  [/^(True|False|None)\b/, "JSON has true, false and null. In Python, print json.dumps(answer)."],
  [/^(np|numpy)\.|^array\(/, "this is how NumPy prints a value. Convert it with .tolist()."],
  [/^"/, "this text is not closed, or holds a tab or a backslash that is not escaped."],
  [/^([-+]?\.\d|\+\d|-?0\d|-?\d+\.(?!\d))/, "JSON writes numbers as in 7, -0.5 and 1e3."],
];

export function findFlaw(line: string): Flaw | undefined {
  const closers: string[] = [];
  let wanted: Wanted = "value";
  let previous = "";
  for (let index = 0; ; index += previous.length) {
    index += matchAt(SPACE, line, index).length;
    if (index === line.length)
      return wanted === "nothing" ? undefined : { index, cause: CUT_SHORT };
    const token = TOKENS.reduce((found, pattern) => found || matchAt(pattern, line, index), "");
    const next: Wanted | undefined = token ? after(token, wanted, closers) : undefined;
    if (!next) return { index, cause: causeOf(line.slice(index), token, previous, wanted) };
    [wanted, previous] = [next, token];
  }
}

/** What may follow the token, if it may stand here itself. */
function after(token: string, wanted: Wanted, closers: string[]): Wanted | undefined {
  const afterValue = (): Wanted => (closers.length > 0 ? "commaOrEnd" : "nothing");
  if (wanted.endsWith("OrEnd") && token === closers.at(-1)) {
    closers.pop();
    return afterValue();
  }
  if (wanted.startsWith("key")) return token.startsWith('"') ? "colon" : undefined;
  if (wanted === "colon") return token === ":" ? "value" : undefined;
  if (wanted === "commaOrEnd" && token === ",") return closers.at(-1) === "}" ? "key" : "value";
  if (!wanted.startsWith("value") || "}]:,".includes(token)) return undefined;
  if (token !== "{" && token !== "[") return afterValue();
  closers.push(token === "{" ? "}" : "]");
  return token === "{" ? "keyOrEnd" : "valueOrEnd";
}

function causeOf(rest: string, token: string, previous: string, wanted: Wanted): string {
  if (previous === "," && /^[}\]]/.test(rest)) return "JSON has no comma before a closing bracket.";
  if (previous === "," && wanted === "key" && /^\d+\s*[,}]/.test(rest))
    return "a number has a decimal comma. Format it with a point, whatever the locale.";
  const slip = token === "" ? SLIPS.find(([pattern]) => pattern.test(rest)) : undefined;
  return slip?.[1] ?? `${WORDS[wanted]} must come here.`;
}

function matchAt(pattern: RegExp, line: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(line)?.[0] ?? "";
}
