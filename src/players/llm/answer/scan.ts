import { isRecord } from "../../../core/data.ts";
import { parseLooseJson } from "./loose-json.ts";
import { endOfThinking, isClosingTag, THINKING_TAG } from "./thinking.ts";

/** A failed try reads text that the next reads again. This bounds how often, in all. */
const MOST_READINGS = 8;
const ANSWER_KEY = /\b(reasoning|orders)["'”]?\s*:/i;

/** An object, or something that set out to be an answer and is no JSON. */
export type Find = { object: Record<string, unknown> } | { broken: "cut-off" | "malformed" };

export interface Scan {
  /** In order. Neither what is inside another find nor what is inside thinking is among them. */
  finds: Find[];
  /** The rest of the text outside thinking. */
  prose: string;
  hasThinking: boolean;
}

/** Goes through an answer once. A tag in a string of a whole object is only text. */
export function scan(text: string): Scan {
  const marks = new RegExp(String.raw`\{|${THINKING_TAG}`, "gi");
  let found: Scan = { finds: [], prose: "", hasThinking: false };
  let allowance = MOST_READINGS * text.length + 10_000;
  let brokenUntil = 0;
  let at = 0;
  for (let mark = marks.exec(text); mark; marks.lastIndex = at, mark = marks.exec(text)) {
    const start = mark.index;
    found.prose += text.slice(at, start);
    at = marks.lastIndex;
    if (mark[0] !== "{") {
      // With its opening tag left to the chat template, all before a closing tag was thinking.
      if (isClosingTag(mark[0])) found = { ...found, finds: [], prose: "" };
      else at = endOfThinking(text, mark[0], at);
      found.hasThinking = true;
      brokenUntil = 0;
      continue;
    }
    // Inside a broken answer an object is a quotation, unless it starts afresh on its own line.
    if (start < brokenUntil && text[start - 1] !== "\n") continue;
    const { value, end } = parseLooseJson(text, start);
    if (isRecord(value)) {
      found.finds.push({ object: value });
      at = end;
      continue;
    }
    const reach = beginsLikeJson(text, start) ? Math.max(end, closingBrace(text, start)) : end;
    const broken = howBroken(text.slice(start, reach), end === text.length);
    if (broken) {
      found.finds.push({ broken });
      brokenUntil = reach;
    }
    allowance -= reach - start;
    if (allowance < 0) return { ...found, finds: [{ broken: "malformed" }] };
  }
  return { ...found, prose: found.prose + text.slice(at) };
}

function beginsLikeJson(text: string, start: number): boolean {
  return /^\{\s*(["'“]|\w+\s*:|\/[/*])/.test(text.slice(start, start + 100));
}

/** Undefined when the brace was only prose. */
function howBroken(text: string, ranOut: boolean): "cut-off" | "malformed" | undefined {
  const isAnswer = ANSWER_KEY.test(text);
  if (ranOut && (isAnswer || /^\{\s*(["'“]|$)/.test(text))) return "cut-off";
  return isAnswer ? "malformed" : undefined;
}

function closingBrace(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === "{") depth += 1;
    else if (text[at] === "}" && --depth === 0) return at;
  }
  return text.length;
}
