// What a provider's errors mean.
import { isRecord, valueAt } from "../../../core/data.ts";
import { parseJson } from "../../../core/json.ts";
import type { Reply } from "./reply.ts";

type Headers = Record<string, string | string[] | undefined>;

/** These may pass, and are waited out. */
export type Transient = "unreachable" | "outage" | "rate-limit" | "timeout";
type Permanent =
  | "key"
  | "model"
  | "proxy"
  | "quota"
  | "redirect"
  /** A content filter's. */
  | "refusal"
  /** The provider takes the prompt for an attempt to draw out the model's reasoning. */
  | "extraction"
  /** The server read only a part of the prompt. */
  | "truncated"
  /** Any other objection to what was sent. */
  | "request";

export class Failure extends Error {
  constructor(
    readonly kind: Transient | Permanent,
    message: string,
    readonly details: {
      retryAfterMs?: number;
      /** Given where a call without the schema may fare better: what the provider finds fault with. */
      blames?: "schema" | "answer" | "unknown";
      /** The provider's own words, where another form of request may meet them. Never shown. */
      objection?: string;
      /** A response that said 200 and held an error. */
      response?: unknown;
      /** What was charged for all the same. */
      billed?: Reply;
    } = {},
  ) {
    super(message);
  }
}

// Google words a limit for the minute just as OpenAI words an empty account, so go by the codes.
const NO_QUOTA =
  /insufficient_quota|billing_(hard_limit|not_active)|credit balance is too low|API usage limits|spend(ing)?[ _](limit|cap)|PerDay|per-day|(key|budget) limit exceeded|budget.{0,10}exceeded|credits.{0,10}(depleted|exhausted)|(insufficient|out of|available|have any) (credits|balance|funds)|exceeded_current_quota|(weekly|monthly) (usage )?limit|limit: 0\b/i;
const BAD_KEY = /API_KEY_INVALID|invalid_api_key|API key (not valid|expired)|Incorrect API key/i;
const BAD_MODEL =
  /model_not_found|(invalid|unknown|not a valid) model|model.{0,100}(not found|does not exist)/i;
const FILTERED = /content_(policy|filter)|flagged/i;
const SCHEMA = /schema|response_format|structured|grammar|json mode|requested parameters/i;
/** The schema was taken, and then one answer did not fit it. */
const BAD_ANSWER =
  /failed_generation|(json_validate|tool_use|output_parse)_failed|failed to (generate|validate) json|(generated|produced) (json|output).{0,20}not (match|conform)/i;
export const NEEDS_RESPONSES_API =
  /v1\/responses|responses (api|endpoint)|not a chat model|not (accessible|supported).{0,20}chat\/completions|chatCompletion operation does not work/i;
/** A chat template that raises an error is answered with 500 by some servers. */
const TEMPLATE_ERROR = /system role|roles must alternate/i;
const TRANSIENT_STATUSES = [408, 409, 425];

export function failureOf(status: number, headers: Headers, body: string): Failure {
  const retryAfterMs = retryAfter(headers, body);
  const kind = kindOf(status, body, retryAfterMs !== undefined);
  const words =
    kind === "redirect" ? `moved to ${String(headers.location).split("?")[0]}` : wordsOf(body);
  const blames = blameIn(kind, body);
  const mayAdapt = kind === "request" && blames !== "answer";
  return new Failure(kind, `HTTP ${status}${words && `: ${words}`}`, {
    retryAfterMs,
    blames,
    objection: mayAdapt ? `${words} ${paramIn(body)}` : undefined,
  });
}

/** A gateway that has already sent 200 reports a later error in the body, or in its choice. */
export function failureInBody(headers: Headers, body: string): Failure | undefined {
  const response = parseJson(body);
  const inChoice = valueAt(response, ["choices", 0, "error"]);
  const error = [inChoice, valueAt(response, ["error"])].find(isFilled);
  if (!error) return undefined;
  const code = Number(valueAt(error, ["code"]));
  const status = code >= 400 && code < 600 ? code : 502;
  const { kind, message, details } = failureOf(status, headers, JSON.stringify({ error }));
  // With a choice under way, the request and its key had been accepted.
  const wasAccepted = error === inChoice && ["request", "key", "model"].includes(kind);
  return wasAccepted
    ? new Failure("outage", message, { response })
    : new Failure(kind, message, { ...details, response });
}

function kindOf(status: number, body: string, namesAWait: boolean): Failure["kind"] {
  if (status === 500 && TEMPLATE_ERROR.test(body)) return "request";
  if (status >= 500 || TRANSIENT_STATUSES.includes(status)) return "outage";
  if (status < 400) return "redirect";
  if (status === 407) return "proxy";
  if (BAD_ANSWER.test(body)) return "request";
  if (status === 402) return namesAWait ? "rate-limit" : "quota";
  if (NO_QUOTA.test(body)) return "quota";
  if (status === 401 || BAD_KEY.test(body)) return "key";
  if (status === 429) return /request too large/i.test(body) ? "request" : "rate-limit";
  if (FILTERED.test(body)) return "refusal";
  if (SCHEMA.test(body) || NEEDS_RESPONSES_API.test(body)) return "request";
  if (status === 404 || BAD_MODEL.test(body)) return "model";
  return status === 403 ? "key" : "request";
}

function blameIn(kind: Failure["kind"], body: string): Failure["details"]["blames"] {
  if (kind !== "request" && kind !== "outage") return undefined;
  if (BAD_ANSWER.test(body)) return "answer";
  if (SCHEMA.test(body)) return "schema";
  return kind === "request" ? "unknown" : undefined;
}

function paramIn(body: string): string {
  const param = valueAt(parseJson(body), ["error", "param"]);
  return isText(param) ? param : "";
}

/** From the standard header, as seconds or a date; from OpenAI's finer one; or from Google's body. */
function retryAfter(headers: Headers, body: string): number | undefined {
  const standard = headers["retry-after"]?.toString();
  const waits = [
    Number(headers["retry-after-ms"]),
    Number(standard) * 1000,
    Date.parse(standard ?? "") - Date.now(),
    Number(/"retryDelay"\s*:\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  const wait = waits.find((ms) => !Number.isNaN(ms));
  return wait === undefined ? undefined : Math.max(0, wait);
}

const MESSAGE_PATHS = [["error", "message"], ["error"], ["message"], ["detail"]];

function wordsOf(body: string): string {
  const [json] = [parseJson(body)].flat();
  const message = MESSAGE_PATHS.map((path) => valueAt(json, path)).find(isText) ?? body;
  const upstream = valueAt(json, ["error", "metadata", "raw"]);
  return `${message} ${isText(upstream) ? upstream : ""}`.replace(/\s+/g, " ").trim();
}

function isFilled(error: unknown): boolean {
  return isText(error) ? error !== "" : isRecord(error) && Object.values(error).some(Boolean);
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}
