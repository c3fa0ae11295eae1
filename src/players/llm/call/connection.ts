import { valueAt } from "../../../core/data.ts";
import { messageOf } from "../../../core/errors.ts";
import type { JsonSchema } from "../../../core/schema/json-schema.ts";
import type { Credentials } from "../credentials.ts";
import type { FrozenModel } from "../model.ts";
import { PROVIDERS, type SdkCall, type SdkModel } from "../providers.ts";
import { Failure } from "./failure.ts";
import { plainTokens, tokensIn, type Reply } from "./reply.ts";
import { transportTo } from "./transport.ts";

const DEFAULT_TIMEOUT_SECONDS = 600;
/** The provider broke off, through no fault of the model's. */
const BROKEN_OFF = ["error", "insufficient_system_resource"];

type SdkResult = Awaited<ReturnType<SdkModel["doGenerate"]>>;

export interface Request {
  system: string;
  prompt: string;
  signal: AbortSignal;
}

/** Makes single calls to one model, through its provider's SDK. */
export class Connection {
  private constructor(
    private readonly sdk: SdkModel,
    private readonly frozen: FrozenModel,
    private readonly redact: Credentials["redact"],
  ) {}

  static async open(frozen: FrozenModel, credentials: Credentials): Promise<Connection> {
    const { provider, name, baseUrl } = frozen.model;
    const sdk = await PROVIDERS[provider].open(name, {
      baseURL: baseUrl.split("?")[0],
      apiKey: credentials.key,
      fetch: transportTo(credentials.address),
    });
    return new Connection(sdk, frozen, credentials.redact);
  }

  /** Throws a `Failure`, or the reason of the request's signal. Neither holds a secret. */
  async call(request: Request, schema: JsonSchema | undefined): Promise<Reply> {
    const startedAt = performance.now();
    const result = await this.generate(request, schema);
    const latencyMs = Math.round(performance.now() - startedAt);
    const always = { latencyMs, structured: schema !== undefined };
    if (result instanceof Failure) {
      const nothing = { tokens: plainTokens(0, 0), reportedCost: this.costOfNothing() };
      return { answer: result.message, ending: "refused", ...nothing, ...always };
    }
    const said = this.wordsOf(result);
    const reply = { ...said, ...usageOf(result, request, said), ...always };
    const { raw } = result.finishReason;
    if (raw ? !BROKEN_OFF.includes(raw) : said.answer !== "" || !reply.estimated) return reply;
    throw new Failure("outage", "the provider broke off the answer", {
      billed: reply.estimated ? undefined : reply,
    });
  }

  /** A content filter's error is given back, not thrown: it is an answer of a kind. */
  private async generate(
    request: Request,
    schema: JsonSchema | undefined,
  ): Promise<SdkResult | Failure> {
    const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = this.frozen;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, timeoutSeconds * 1000);
    request.signal.addEventListener("abort", abort);
    try {
      request.signal.throwIfAborted();
      return await this.sdk.doGenerate({
        ...this.optionsFor(request, schema),
        abortSignal: stop.signal,
      });
    } catch (error) {
      request.signal.throwIfAborted();
      if (stop.signal.aborted) throw new Failure("timeout", `no answer in ${timeoutSeconds} s`);
      const { kind, message, details } = error instanceof Failure ? error : sdkFailure(error);
      const failure = new Failure(kind, this.redact(message), details);
      if (kind === "refusal") return failure;
      throw failure;
    } finally {
      clearTimeout(timer);
      request.signal.removeEventListener("abort", abort);
    }
  }

  private optionsFor({ system, prompt }: Request, schema: JsonSchema | undefined): SdkCall {
    const { model } = this.frozen;
    // Anthropic caches a prompt only up to a mark. The others cache any repeated beginning.
    const providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };
    return {
      prompt: [
        { role: "system", content: system, providerOptions },
        { role: "user", content: [{ type: "text", text: prompt }] },
      ],
      responseFormat: schema && { type: "json", name: "answer", schema: schema as object },
      temperature: model.temperature,
      maxOutputTokens: model.maxOutputTokens,
      ...PROVIDERS[model.provider].tune(model),
    };
  }

  private wordsOf({ content, finishReason, warnings, response }: SdkResult): Words {
    const textOf = (type: "text" | "reasoning"): string =>
      this.redact(content.map((part) => (part.type === type ? part.text : "")).join(""));
    const servedBy = response?.modelId ?? valueAt(response?.body, ["modelVersion"]);
    return {
      answer: textOf("text"),
      thinking: textOf("reasoning") || this.redact(reasoningIn(response?.body)) || undefined,
      ending: ENDING_OF.get(finishReason.unified) ?? "complete",
      servedBy: typeof servedBy === "string" ? this.redact(servedBy) : undefined,
      warnings: warnings.length > 0 ? warnings.map(describeWarning) : undefined,
    };
  }

  private costOfNothing(): number | undefined {
    return PROVIDERS[this.frozen.model.provider].reportsCost ? 0 : undefined;
  }
}

type Words = Pick<Reply, "answer" | "thinking" | "ending" | "servedBy" | "warnings">;

const ENDING_OF = new Map<string, Reply["ending"]>([
  ["length", "cut-off"],
  ["content-filter", "refused"],
]);

/** Other makers' servers are often reached as `openai`, whose SDK passes over their reasoning. */
function reasoningIn(body: unknown): string {
  const fields = ["reasoning_content", "reasoning"];
  const values = fields.map((field) => valueAt(body, ["choices", 0, "message", field]));
  return values.find((value) => typeof value === "string") ?? "";
}

function describeWarning(warning: SdkResult["warnings"][number]): string {
  if ("message" in warning) return warning.message;
  return warning.details ?? `${warning.feature} is not supported`;
}

/** The SDK itself objects either to what it was to send, or to what came back. */
function sdkFailure(error: unknown): Failure {
  if (error instanceof Error && /Unsupported|InvalidArgument/.test(error.name))
    return new Failure("request", error.message, { blamesSchema: true });
  return new Failure(
    "unreachable",
    `the response is not in this provider's format (${messageOf(error)})`,
  );
}

function usageOf(
  { usage, response }: SdkResult,
  { system, prompt }: Request,
  { answer, thinking = "" }: Words,
): Pick<Reply, "tokens" | "cacheWriteTokens" | "estimated" | "reportedCost"> {
  const reported = (...path: string[]): number | undefined =>
    amountOf(valueAt(response?.body, ["usage", ...path]));
  // With a key of your own, OpenRouter's cost is only its fee.
  const isOwnKey = valueAt(response?.body, ["usage", "is_byok"]) === true;
  const upstream = isOwnKey ? (reported("cost_details", "upstream_inference_cost") ?? NaN) : 0;
  const reportedCost = amountOf((reported("cost") ?? NaN) + upstream);
  const input = amountOf(usage.inputTokens.total);
  if (!input) {
    const tokens = plainTokens(tokensIn(system, prompt), tokensIn(answer, thinking));
    return { tokens, estimated: true, reportedCost };
  }
  const tokens = {
    input,
    cached: amountOf(usage.inputTokens.cacheRead) ?? 0,
    // Some servers leave reasoning out of the output, and count it only in the total.
    output: Math.max(
      amountOf(usage.outputTokens.total) ?? 0,
      (reported("total_tokens") ?? 0) - input,
    ),
    reasoning: amountOf(usage.outputTokens.reasoning) ?? 0,
  };
  return { tokens, cacheWriteTokens: amountOf(usage.inputTokens.cacheWrite), reportedCost };
}

function amountOf(value: unknown): number | undefined {
  return typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : undefined;
}
