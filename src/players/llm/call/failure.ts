// What a provider's errors mean.
import type { IncomingHttpHeaders } from "node:http";
import { valueAt } from "../../../core/data.ts";
import type { Reply } from "./reply.ts";

/** These may pass, and are waited out. */
export type Transient = "unreachable" | "outage" | "rate-limit" | "timeout";
/** `refusal` is a content filter's, and `request` is any other objection to what was sent. */
type Permanent = "key" | "model" | "quota" | "redirect" | "refusal" | "request";

export class Failure extends Error {
  constructor(
    readonly kind: Transient | Permanent,
    message: string,
    readonly details: {
      retryAfterMs?: number;
      /** It may be the answer's schema that the provider cannot take. */
      blamesSchema?: boolean;
      /** What was charged for all the same. */
      billed?: Reply;
    } = {},
  ) {
    super(message);
  }
}

// Google words a limit for the minute just as OpenAI words an empty account, so go by the codes.
const NO_QUOTA =
  /insufficient_quota|billing_(hard_limit|not_active)|credit balance is too low|API usage limits|spend(ing)?[ _](limit|cap)|PerDay|per-day/i;
const BAD_KEY = /API_KEY_INVALID|invalid_api_key|API key (not valid|expired)|Incorrect API key/i;
const BAD_MODEL =
  /model_not_found|(invalid|unknown|not a valid) model|model.{0,100}(not found|does not exist)/i;
const FILTERED = /content_(policy|filter)|flagged/i;
const SCHEMA = /schema|response_format|structured|grammar|requested parameters/i;
const TRANSIENT_STATUSES = [408, 409, 425];

export function failureOf(status: number, headers: IncomingHttpHeaders, body: string): Failure {
  const retryAfterMs = retryAfter(headers, body);
  const kind = kindOf(status, body, retryAfterMs !== undefined);
  const said = kind === "redirect" ? `moved to ${headers.location?.split("?")[0]}` : wordsOf(body);
  return new Failure(kind, `HTTP ${status}${said && `: ${said}`}`, {
    retryAfterMs,
    blamesSchema: kind === "request" || (kind === "outage" && SCHEMA.test(body)),
  });
}

function kindOf(status: number, body: string, namesAWait: boolean): Failure["kind"] {
  if (status >= 500 || TRANSIENT_STATUSES.includes(status)) return "outage";
  if (status < 400) return "redirect";
  if (status === 401 || BAD_KEY.test(body)) return "key";
  if (NO_QUOTA.test(body)) return "quota";
  if (status === 402) return namesAWait ? "rate-limit" : "quota";
  if (status === 429) return /request too large/i.test(body) ? "request" : "rate-limit";
  if (FILTERED.test(body)) return "refusal";
  if (SCHEMA.test(body)) return "request";
  if (status === 404 || BAD_MODEL.test(body)) return "model";
  return status === 403 ? "key" : "request";
}

/** From the standard header, as seconds or a date; from OpenAI's finer one; or from Google's body. */
function retryAfter(headers: IncomingHttpHeaders, body: string): number | undefined {
  const standard = headers["retry-after"];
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

/** A gateway that has already sent 200 reports a later error in the body. */
export function statusInBody(body: string): number | undefined {
  const json = parseJson(body);
  if (!valueAt(json, ["error"]) || valueAt(json, ["choices", 0])) return undefined;
  const code = Number(valueAt(json, ["error", "code"]));
  return code >= 400 && code < 600 ? code : 502;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}
