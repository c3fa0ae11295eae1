import type * as z from "zod";
import { check } from "./check.ts";
import { isRecord, type Path } from "../data.ts";
import { InputError } from "../errors.ts";
import { quote, shorten, suggest } from "../wording.ts";

/** What is wrong at one place in some data. The reason reads on from the path. */
export interface Problem {
  path: Path;
  reason: string;
}

export const UNKNOWN_KEY = "is not a known key.";

/** Data that does not fit its schema. A reader of files adds the file and line to each problem. */
export class SchemaError extends InputError {
  constructor(
    subject: string,
    readonly problems: readonly Problem[],
  ) {
    super(problems.map((problem) => `${subject}: ${describeProblem(problem)}`));
  }
}

export function pathText(path: Path): string {
  return shorten(path.join("."), 200);
}

export function describeProblem({ path, reason }: Problem): string {
  return path.length === 0 ? reason : `${pathText(path)} ${reason}`;
}

export function parseOrThrow<Value>(
  schema: z.ZodType<Value>,
  data: unknown,
  subject: string,
): Value {
  const parsed = check(schema, data);
  if (parsed.success) return parsed.data;
  throw new SchemaError(subject, findProblems(schema, data));
}

export function findProblems(schema: z.ZodType, data: unknown): Problem[] {
  const issues = schema.safeParse(data, { error: explain }).error?.issues ?? [];
  return issues.flatMap((issue) => problemsOf(issue, []));
}

function problemsOf(issue: z.core.$ZodIssue, above: Path): Problem[] {
  const path = [...above, ...(issue.path as Path)];
  // Where only one of the allowed forms is of the value's type, that is the one that was meant.
  const meant = issue.code === "invalid_union" ? issue.errors.filter(isOfRightType) : [];
  if (meant.length === 1) return meant[0].flatMap((inner) => problemsOf(inner, path));
  if (issue.code !== "unrecognized_keys") return [{ path, reason: issue.message }];
  const reasons = issue.message.split("\n");
  return issue.keys.map((key, i) => ({ path: [...path, key], reason: reasons[i] }));
}

function isOfRightType(issues: readonly z.core.$ZodIssue[]): boolean {
  return issues.every(({ code, path }) => path.length > 0 || code === "unrecognized_keys");
}

const KINDS: Record<string, string> = {
  number: "a finite number",
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object with keys",
  record: "an object with keys",
};

function explain(issue: z.core.$ZodRawIssue): string {
  const given = quote(issue.input);
  switch (issue.code) {
    case "unrecognized_keys": {
      const known = Object.keys((issue.inst as z.ZodObject).shape);
      return issue.keys.map((key) => `${UNKNOWN_KEY} ${suggest(key, known)}`).join("\n");
    }
    case "invalid_type": {
      const kind = KINDS[issue.expected] ?? issue.expected;
      return issue.input === undefined
        ? `is missing. Give ${kind}.`
        : `must be ${kind}, not ${given}.`;
    }
    case "invalid_value":
      return explainChoice(issue.input, issue.values);
    case "invalid_union":
      return isRecord(issue.input) && issue.discriminator && Array.isArray(issue.options)
        ? explainChoice(issue.input[issue.discriminator], issue.options)
        : `cannot be ${given}: it fits none of the allowed forms.`;
    case "too_small":
      return explainBound(issue.inclusive ? "at least" : "more than", issue.minimum, issue.input);
    case "too_big":
      return explainBound(issue.inclusive ? "at most" : "less than", issue.maximum, issue.input);
    default:
      return `cannot be ${given}.`;
  }
}

function explainChoice(input: unknown, values: readonly unknown[]): string {
  const choices = values.map(String);
  if (input === undefined) return `is missing. Choose from ${choices.join(", ")}.`;
  const advice =
    typeof input === "string" ? suggest(input, choices) : `Choose from ${choices.join(", ")}.`;
  return `cannot be ${quote(input)}. ${advice}`;
}

function explainBound(relation: string, bound: number | bigint, input: unknown): string {
  if (typeof input === "string") return `must have ${relation} ${bound} characters.`;
  if (Array.isArray(input)) return `must have ${relation} ${bound} items, not ${input.length}.`;
  return `must be ${relation} ${bound}, not ${quote(input)}.`;
}
