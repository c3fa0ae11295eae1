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

export interface Syntax {
  root: ParsedNode | null;
  text: string;
  lineAt: (offset: number) => number;
  complaints: Complaint[];
}

export const BACKSLASH_ADVICE =
  "a backslash in double quotes starts an escape. Write a Windows path with / or in single quotes.";

const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "this line is indented with a tab. YAML needs spaces.",
  BAD_DQ_ESCAPE: BACKSLASH_ADVICE,
};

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
  const complaints = [...first.errors, ...first.warnings].map(({ code, message, pos }) => ({
    line: lineAt(pos[0]),
    cause: ADVICE[code] ?? `this is not valid YAML or JSON: ${message}.`,
  }));
  for (const { contents } of others) {
    if (!contents || contents.range[0] === contents.range[1]) continue;
    complaints.push({
      line: lineAt(contents.range[0]),
      cause: "a second document starts here. Remove the --- above.",
    });
  }
  return { root: first.contents, text, lineAt, complaints };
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
