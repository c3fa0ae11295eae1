import { valueAt } from "../../../core/data.ts";
import { messageOf } from "../../../core/errors.ts";
import type { JsonSchema } from "../../../core/schema/json-schema.ts";
import type { Credentials } from "../credentials.ts";
import type { FrozenModel } from "../model.ts";
import { PROVIDERS, type SdkCall, type SdkModel, type SdkResult } from "../providers.ts";
import type { ModelOptions } from "../settings.ts";
import { Failure } from "./failure.ts";
import { plainTokens, tokensIn, type Reply } from "./reply.ts";
import { reshapeBody } from "./request-body.ts";
import { departuresOf, type RequestForm } from "./request-form.ts";
import { Transport } from "./transport.ts";
import { shortfallOf } from "./truncation.ts";
import { usageOf, usageOfError } from "./usage.ts";

const DEFAULT_TIMEOUT_SECONDS = 600;
/** Finish reasons which say that the provider broke off, through no fault of the model's. */
const BROKEN_OFF = /^(abort|cancel|insufficient_system_resource)|error$|overloaded/i;

export interface Request {
  system: string;
  prompt: string;
  schema: JsonSchema | undefined;
  form: RequestForm;
  signal: AbortSignal;
}

type Words = Pick<
  Reply,
  "answer" | "thinking" | "ending" | "refusalCategory" | "servedBy" | "warnings"
>;

/** Makes single calls to one model, through its provider's SDK. */
export class Connection {
  private readonly transport: Transport;

  constructor(
    private readonly frozen: FrozenModel,
    private readonly credentials: Credentials,
    options: ModelOptions,
  ) {
    this.transport = new Transport(credentials.address, options);
  }

  /** Throws a `Failure`, or the reason of the request's signal. Neither holds a secret. */
  async call(request: Request): Promise<Reply> {
    const sdk = await this.openSdk(request.form);
    const startedAt = performance.now();
    const result = await this.generate(sdk, request);
    const latencyMs = Math.round(performance.now() - startedAt);
    const always = { latencyMs, structured: request.schema !== undefined };
    if (result instanceof Failure) return this.replyDespite(result, always);
    const words = this.wordsOf(result, request.form);
    const { system, prompt } = request;
    const estimate = plainTokens(
      tokensIn(system, prompt),
      tokensIn(words.answer, words.thinking ?? ""),
    );
    const reply = { ...words, ...usageOf(result, estimate), ...always };
    const failure = this.faultIn(reply, result.finishReason.raw, system + prompt);
    if (failure) throw failure;
    return reply;
  }

  close(): Promise<void> {
    return this.transport.close();
  }

  /** A content filter's error is an answer of a kind. Any other is thrown, with its bill. */
  private replyDespite(failure: Failure, always: Pick<Reply, "latencyMs" | "structured">): Reply {
    const { kind, message, details } = failure;
    const usage = usageOfError(details.response);
    const reportedCost = PROVIDERS[this.frozen.model.provider].reportsCost ? 0 : undefined;
    const used = usage ?? { tokens: plainTokens(0, 0), reportedCost };
    const reply = { answer: this.credentials.redact(message), ...used, ...always };
    if (kind === "refusal") return { ...reply, ending: "refused" };
    const billed = usage && { ...reply, ending: "cut-off" as const };
    throw new Failure(kind, reply.answer, { ...details, billed });
  }

  /** Why a reply that came must not be held against the model, if there is a reason. */
  private faultIn(reply: Reply, finish: string | undefined, sent: string): Failure | undefined {
    const details = { billed: reply.estimated ? undefined : reply };
    if (finish ? BROKEN_OFF.test(finish) : reply.answer === "" && reply.estimated)
      return new Failure("outage", "the provider broke off the answer", details);
    if (reply.refusalCategory === "reasoning_extraction")
      return new Failure("extraction", `category ${reply.refusalCategory}`, details);
    const fewest = this.frozen.checkContext !== false && shortfallOf(sent, reply.tokens);
    if (!fewest) return undefined;
    const counts = `it counted ${reply.tokens.input} tokens, and at least ${fewest} were sent`;
    return new Failure("truncated", counts, details);
  }

  private openSdk(form: RequestForm): Promise<SdkModel> {
    const { provider, name, baseUrl } = this.frozen.model;
    const { open, openResponses = open, cacheMark } = PROVIDERS[provider];
    const mark = form.marksCache ? cacheMark?.(name).inBody : undefined;
    return (form.usesResponsesApi ? openResponses : open)(name, {
      baseURL: baseUrl.split("?")[0],
      apiKey: this.credentials.key,
      fetch: (url, init = {}) =>
        this.transport.post(url as string, reshapeBody(init.body as string, form, mark), init),
    });
  }

  private async generate(sdk: SdkModel, request: Request): Promise<SdkResult | Failure> {
    const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = this.frozen;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, timeoutSeconds * 1000);
    request.signal.addEventListener("abort", abort);
    try {
      request.signal.throwIfAborted();
      return await sdk.doGenerate({ ...this.optionsFor(request), abortSignal: stop.signal });
    } catch (error) {
      request.signal.throwIfAborted();
      if (stop.signal.aborted) return new Failure("timeout", `no answer in ${timeoutSeconds} s`);
      return error instanceof Failure ? error : sdkFailure(error);
    } finally {
      clearTimeout(timer);
      request.signal.removeEventListener("abort", abort);
    }
  }

  private optionsFor({ system, prompt, schema, form }: Request): SdkCall {
    const model = { ...this.frozen.model, reasoningEffort: form.effort };
    const { cacheMark, tune } = PROVIDERS[model.provider];
    const providerOptions = form.marksCache ? cacheMark?.(model.name).asOptions : undefined;
    const fromUser = (text: string): SdkCall["prompt"][number] => ({
      role: "user",
      content: [{ type: "text", text }],
    });
    const { providerOptions: tuning, ...limits } = tune(model, form.marksCache);
    // The Responses API keeps every answer on the provider's side unless it is told not to.
    const responses = { reasoningEffort: form.effort, ...tuning?.openai, store: false };
    return {
      prompt:
        form.role === "user"
          ? [fromUser(`${system}\n\n${prompt}`)]
          : [{ role: "system", content: system, providerOptions }, fromUser(prompt)],
      responseFormat: schema && { type: "json", name: "answer", schema: schema as object },
      temperature: form.temperature,
      maxOutputTokens: model.maxOutputTokens,
      providerOptions: form.usesResponsesApi ? { openai: responses } : tuning,
      ...limits,
    };
  }

  private wordsOf(result: SdkResult, form: RequestForm): Words {
    const { content, finishReason, response } = result;
    const { redact } = this.credentials;
    const textOf = (type: "text" | "reasoning"): string =>
      redact(content.map((part) => (part.type === type ? part.text : "")).join(""));
    const firstAt = (paths: (string | number)[][]): string | undefined => {
      const values = paths.map((path) => valueAt(response?.body, path));
      const text = values.find((value) => typeof value === "string");
      return text && redact(text);
    };
    const ending = ENDING_OF.get(finishReason.unified) ?? "complete";
    const warnings = [
      ...departuresOf(form, this.frozen.model),
      ...result.warnings.map(describeWarning),
    ];
    return {
      answer: textOf("text"),
      thinking: textOf("reasoning") || firstAt(REASONING_PATHS) || undefined,
      ending,
      refusalCategory: ending === "refused" ? firstAt(CATEGORY_PATHS) : undefined,
      servedBy: response?.modelId ? redact(response.modelId) : firstAt([["modelVersion"]]),
      warnings: warnings.length > 0 ? warnings : undefined,
    };
  }
}

const ENDING_OF = new Map<string, Reply["ending"]>([
  ["length", "cut-off"],
  ["content-filter", "refused"],
]);

/** Other makers' servers are often reached as `openai`, whose SDK passes over their reasoning. */
const REASONING_PATHS = [
  ["choices", 0, "message", "reasoning_content"],
  ["choices", 0, "message", "reasoning"],
];

const CATEGORY_PATHS = [
  ["stop_details", "category"],
  ["promptFeedback", "blockReason"],
  ["candidates", 0, "finishReason"],
];

function describeWarning(warning: SdkResult["warnings"][number]): string {
  if ("message" in warning) return warning.message;
  return warning.details ?? `${warning.feature} is not supported`;
}

/** The SDK itself objects either to what it was to send, or to what came back. */
function sdkFailure(error: unknown): Failure {
  if (error instanceof Error && /Unsupported|InvalidArgument/.test(error.name))
    return new Failure("request", error.message, { blames: "schema" });
  return new Failure(
    "unreachable",
    `the response is not in this provider's format (${messageOf(error)})`,
  );
}
