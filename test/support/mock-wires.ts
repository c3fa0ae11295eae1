// The requests, responses and errors of four APIs, in the shapes that their makers document.

export type Wire = "openai" | "responses" | "anthropic" | "google";
export type ErrorName = "key" | "model" | "rate-limit" | "quota" | "outage" | "schema";
/** Parsed JSON, into which a test may reach as it likes. */
export type Body = ReturnType<typeof JSON.parse>;

export interface Says {
  text?: string;
  /** For the provider's own reasoning field. */
  thinking?: string;
  ending?: "complete" | "cut-off" | "refused";
  /** `cached` and `written` are part of `input`, and `reasoning` of `output`. Null sends none. */
  usage?: Partial<typeof USUAL> | null;
  /** Why Anthropic refused. */
  category?: string;
  /** In dollars, as OpenRouter reports it. */
  cost?: number;
}

interface Format {
  read(body: Body, path: string): { model: string; system: string; prompt: string; schema: Body };
  write(says: Says, model: string, request: Body): unknown;
  errors: Record<ErrorName, [status: number, body: unknown]>;
}

const USUAL = { input: 100, cached: 0, written: 0, output: 20, reasoning: 0 };

const openaiError = (type: string, code: string | null, message: string) => ({
  error: { message, type, param: null, code },
});

const textOf = ({ content }: Body): string => content[0].text ?? content;

const openai: Format = {
  read: ({ model, messages, response_format: format }) => ({
    model,
    system: messages.length > 1 ? textOf(messages[0]) : "",
    prompt: textOf(messages.at(-1)),
    schema: format?.json_schema?.schema,
  }),
  write({ text = "", thinking, ending = "complete", usage, cost }, model) {
    const { input, cached, written, output, reasoning } = { ...USUAL, ...usage };
    const said = ending === "refused" ? { content: null, refusal: text } : { content: text };
    const message = { role: "assistant", ...said, reasoning_content: thinking };
    const counts = {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      prompt_tokens_details: { cached_tokens: cached, cache_write_tokens: written },
      completion_tokens_details: { reasoning_tokens: reasoning },
      cost,
    };
    return {
      ...{ id: "chatcmpl-1", object: "chat.completion", created: 1, model: `${model}-0101` },
      choices: [{ index: 0, message, finish_reason: ending === "cut-off" ? "length" : "stop" }],
      usage: usage === null ? undefined : counts,
    };
  },
  errors: {
    key: [401, openaiError("invalid_request_error", "invalid_api_key", "Incorrect API key.")],
    model: [404, openaiError("invalid_request_error", "model_not_found", "It does not exist.")],
    "rate-limit": [429, openaiError("requests", "rate_limit_exceeded", "Rate limit reached.")],
    quota: [429, openaiError("insufficient_quota", "insufficient_quota", "Quota exceeded.")],
    outage: [503, openaiError("server_error", null, "The engine is overloaded.")],
    schema: [400, openaiError("invalid_request_error", null, "Invalid response_format.")],
  },
};

const responses: Format = {
  read: ({ model, input, text }) => ({
    model,
    system: textOf(input[0]),
    prompt: textOf(input.at(-1)),
    schema: text?.format?.schema,
  }),
  write: ({ text = "" }, model) => ({
    ...{ id: "resp_1", created_at: 1, model, status: "completed" },
    output: [
      {
        ...{ type: "message", id: "msg_1", role: "assistant" },
        content: [{ type: "output_text", text, annotations: [] }],
      },
    ],
    usage: { input_tokens: USUAL.input, output_tokens: USUAL.output },
  }),
  errors: openai.errors,
};

const anthropicError = (type: string, message: string) => ({
  type: "error",
  error: { type, message },
});

const anthropic: Format = {
  read: ({ model, system, messages, output_config: output, tools }) => ({
    model,
    system: system[0].text,
    prompt: messages[0].content[0].text,
    schema: output?.format?.schema ?? tools?.[0].input_schema,
  }),
  write({ text = "", thinking, ending = "complete", usage, category }, model, { tools }) {
    const { input, cached, written, output } = { ...USUAL, ...usage };
    const toolInput = tools && ending === "complete" ? objectIn(text) : undefined;
    const stops = { complete: "end_turn", "cut-off": "max_tokens", refused: "refusal" };
    return {
      ...{ id: "msg_1", type: "message", role: "assistant", model: `${model}-0101` },
      content: [
        thinking && { type: "thinking", thinking, signature: "c2ln" },
        toolInput
          ? { type: "tool_use", id: "toolu_1", name: tools[0].name, input: toolInput }
          : text && { type: "text", text },
      ].filter(Boolean),
      stop_reason: toolInput ? "tool_use" : stops[ending],
      stop_details: category && { type: "refusal", category, explanation: null },
      usage: {
        input_tokens: input - cached - written,
        cache_read_input_tokens: cached,
        cache_creation_input_tokens: written,
        output_tokens: output,
      },
    };
  },
  errors: {
    key: [401, anthropicError("authentication_error", "invalid x-api-key")],
    model: [404, anthropicError("not_found_error", "model: nonesuch")],
    "rate-limit": [429, anthropicError("rate_limit_error", "This would exceed your rate limit.")],
    quota: [400, anthropicError("invalid_request_error", "Your credit balance is too low.")],
    outage: [529, anthropicError("overloaded_error", "Overloaded")],
    schema: [400, anthropicError("invalid_request_error", "Schema is too complex.")],
  },
};

const googleError = (code: number, status: string, message: string, ...details: unknown[]) =>
  [code, { error: { code, message, status, details } }] as [number, unknown];
const overQuota = (quotaId: string) =>
  googleError(
    429,
    "RESOURCE_EXHAUSTED",
    "You exceeded your current quota, please check your plan and billing details.",
    { "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: [{ quotaId }] },
    { "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: "0.1s" },
  );

const google: Format = {
  read: ({ systemInstruction, contents, generationConfig }, path) => ({
    model: /^\/\w+\/(?:models\/)?(.*):generateContent/.exec(path)![1],
    system: systemInstruction?.parts[0].text ?? "",
    prompt: contents[0].parts[0].text,
    schema: generationConfig.responseSchema,
  }),
  write({ text = "", thinking, ending = "complete", usage }, model) {
    const { input, cached, output, reasoning } = { ...USUAL, ...usage };
    const parts = [thinking && { text: thinking, thought: true }, text && { text }].filter(Boolean);
    const finishReason = { complete: "STOP", "cut-off": "MAX_TOKENS", refused: "SAFETY" }[ending];
    return {
      candidates: [{ content: { role: "model", parts }, finishReason, index: 0 }],
      modelVersion: `${model}-0101`,
      usageMetadata: {
        promptTokenCount: input,
        cachedContentTokenCount: cached,
        candidatesTokenCount: output - reasoning,
        thoughtsTokenCount: reasoning,
        totalTokenCount: input + output,
      },
    };
  },
  errors: {
    key: googleError(400, "INVALID_ARGUMENT", "API key not valid.", { reason: "API_KEY_INVALID" }),
    model: googleError(404, "NOT_FOUND", "models/nonesuch is not found for API version v1beta."),
    "rate-limit": overQuota("GenerateRequestsPerMinutePerProjectPerModel"),
    quota: overQuota("GenerateRequestsPerDayPerProjectPerModel"),
    outage: googleError(503, "UNAVAILABLE", "The model is overloaded."),
    schema: googleError(400, "INVALID_ARGUMENT", "JSON mode is not enabled for this model."),
  },
};

export const WIRES = { openai, responses, anthropic, google };

export function wireOf(path: string): Wire | undefined {
  const [route] = path.split("?");
  if (route === "/v1/chat/completions") return "openai";
  if (route === "/v1/responses") return "responses";
  if (route === "/v1/messages") return "anthropic";
  return /^\/v1(beta)?\/.+:generateContent$/.test(route) ? "google" : undefined;
}

function objectIn(text: string): unknown {
  try {
    return text.startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
