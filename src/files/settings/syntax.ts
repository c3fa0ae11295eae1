// YAML and JSON text to YAML's own nodes. JSON is YAML once its comments are blanked out.
import {
  Composer,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type ParsedNode,
  type YAMLError,
} from "yaml";
import type { Complaint } from "./tree.ts";

export const MAX_NESTING = 64;
export const NO_BREAK_SPACE =
  "this line has a no-break space, as web pages do. Type a plain space.";

export interface Syntax {
  root: ParsedNode | null;
  text: string;
  lineAt: (offset: number) => number;
  complaints: Complaint[];
}

/** What the parser trips over a line or two later, and then describes in its own terms. */
const SLIPS: [RegExp, string][] = [
  [/^ *\t\s*[^\s#]/, "this line is indented with a tab. YAML needs spaces."],
  [/^\s*\u00a0|:\u00a0/, NO_BREAK_SPACE],
  [/^\s*```/, "``` belongs to Markdown. Remove this line."],
];

export function parseSyntax(written: string): Syntax {
  const text = blankJsonComments(written.replace(/\r\n?/g, "\n"));
  const lines = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const tokens = tokensOf(text, lines);
  if (!tokens) {
    const cause = `this is nested deeper than the limit of ${MAX_NESTING} levels.`;
    return { root: null, text, lineAt, complaints: [{ line: lines.lineStarts.length, cause }] };
  }
  const [first, ...others] = new Composer({ uniqueKeys: false, version: "1.2" }).compose(
    tokens,
    true,
    text.length,
  );
  // A bad escape spoils only its own string, which is reported with the file's other errors.
  const errors = [...first.errors, ...first.warnings].filter(
    ({ code }) => code !== "BAD_DQ_ESCAPE",
  );
  const complaints = errors.length > 0 ? explain(errors, text, lineAt) : [];
  for (const { contents } of others) {
    if (!contents || contents.range[0] === contents.range[1]) continue;
    complaints.push({
      line: lineAt(contents.range[0]),
      cause: "a second document starts here. Remove the --- above.",
    });
  }
  return { root: first.contents, text, lineAt, complaints };
}

function explain(errors: YAMLError[], text: string, lineAt: Syntax["lineAt"]): Complaint[] {
  const slips = text
    .split("\n")
    .flatMap((content, index) =>
      SLIPS.filter(([slip]) => slip.test(content)).map(([, cause]) => ({ line: index + 1, cause })),
    );
  if (slips.length > 0) return slips;
  return errors.map(({ message, pos }) => ({
    line: lineAt(pos[0]),
    cause: `this is not valid YAML or JSON: ${message}.`,
  }));
}

/** Stops at the nesting limit, before anything recurses. */
function tokensOf(text: string, lines: LineCounter): CST.Token[] | undefined {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_NESTING + 2) return undefined;
  }
  return [...tokens, ...parser.end()];
}

const JSON_START = /^\s*(\{\s*["}/]|\/[/*])/;
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|\t/g;

function blankJsonComments(text: string): string {
  if (!JSON_START.test(text)) return text;
  return text.replace(STRING_OR_COMMENT, (found) => {
    const isKept = found.startsWith('"') || (found.startsWith("/*") && !found.endsWith("*/"));
    return isKept ? found : found.replace(/[^\n]/g, " ");
  });
}
