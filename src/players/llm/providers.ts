// All that differs from one provider to the next.
import type { LanguageModel } from "ai";
import type { Dialect } from "./answer/schema.ts";
import type { Model } from "./model.ts";
import type { Effort } from "./settings.ts";

export type SdkModel = Extract<LanguageModel, { specificationVersion: "v3" }>;
export type SdkCall = Parameters<SdkModel["doGenerate"]>[0];
type Tuning = Pick<SdkCall, "providerOptions" | "maxOutputTokens">;

interface Access {
  baseURL: string;
  apiKey: string | undefined;
  fetch: typeof fetch;
}

export interface Provider {
  /** The first of these that is set holds the key. */
  keyVariables: readonly string[];
  needsKey: boolean;
  baseUrl?: string;
  baseUrlVariable?: string;
  /** Makes a web address of that variable's value, where it need not be one. */
  toBaseUrl?: (value: string) => string;
  /** Added to a bare host, where the provider's own tools take the address without it. */
  basePath?: string;
  dialect: Dialect;
  reportsCost?: boolean;
  /** What writing to the prompt cache costs, as a multiple of the price of input. */
  cacheWriteFactor?: number;
  open(name: string, access: Access): Promise<SdkModel>;
  tune(model: Model): Tuning;
}

/** For older models, which take a number of tokens to think in and not an effort. */
const THINKING_TOKENS: Record<Effort, number> = {
  none: 0,
  minimal: 1024,
  low: 2048,
  medium: 8192,
  high: 16_384,
  xhigh: 24_576,
  max: 24_576,
};
const OLDER_CLAUDE = /claude-(3|[a-z]+-4(-[015])?(-\d{8}|-latest)?$)/;
const OLDER_GEMINI = /gemini-2\./;
const SMALLEST_CLAUDE_THINKING = 1024;
/** Anthropic wants a limit, and for a model that it does not know the SDK would pick 4,096. */
const CLAUDE_OUTPUT_TOKENS = 32_000;

export type ProviderName =
  "openai" | "anthropic" | "google" | "ollama" | "openrouter" | "compatible";

export const PROVIDERS: Record<ProviderName, Provider> = {
  openai: {
    keyVariables: ["OPENAI_API_KEY"],
    needsKey: true,
    baseUrl: "https://api.openai.com/v1",
    baseUrlVariable: "OPENAI_BASE_URL",
    dialect: "strict",
    open: async (name, access) => (await import("@ai-sdk/openai")).createOpenAI(access).chat(name),
    tune: ({ reasoningEffort }) => ({ providerOptions: { openai: { reasoningEffort } } }),
  },
  anthropic: {
    keyVariables: ["ANTHROPIC_API_KEY"],
    needsKey: true,
    baseUrl: "https://api.anthropic.com/v1",
    baseUrlVariable: "ANTHROPIC_BASE_URL",
    basePath: "/v1",
    dialect: "plain",
    cacheWriteFactor: 1.25,
    open: async (name, access) => (await import("@ai-sdk/anthropic")).createAnthropic(access)(name),
    tune: tuneClaude,
  },
  google: {
    keyVariables: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"],
    needsKey: true,
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    basePath: "/v1beta",
    dialect: "plain",
    open: async (name, access) =>
      (await import("@ai-sdk/google")).createGoogleGenerativeAI(access)(name),
    tune: tuneGemini,
  },
  ollama: {
    keyVariables: ["OLLAMA_API_KEY"],
    needsKey: false,
    baseUrl: "http://127.0.0.1:11434/v1",
    baseUrlVariable: "OLLAMA_HOST",
    toBaseUrl: ollamaAddress,
    basePath: "/v1",
    dialect: "plain",
    open: openCompatible,
    tune: ({ reasoningEffort }) => ({
      providerOptions: { compatible: { reasoningEffort, strictJsonSchema: false } },
    }),
  },
  openrouter: {
    keyVariables: ["OPENROUTER_API_KEY"],
    needsKey: true,
    baseUrl: "https://openrouter.ai/api/v1",
    dialect: "strict",
    reportsCost: true,
    open: openCompatible,
    tune: ({ reasoningEffort: effort }) => ({
      providerOptions: {
        compatible: { usage: { include: true }, reasoning: effort && { effort } },
      },
    }),
  },
  compatible: {
    keyVariables: ["COMPATIBLE_API_KEY"],
    needsKey: false,
    dialect: "strict",
    open: openCompatible,
    tune: ({ reasoningEffort }) => ({ providerOptions: { compatible: { reasoningEffort } } }),
  },
};

async function openCompatible(name: string, access: Access): Promise<SdkModel> {
  const { createOpenAICompatible: create } = await import("@ai-sdk/openai-compatible");
  return create({ ...access, name: "compatible", supportsStructuredOutputs: true })(name);
}

/** OLLAMA_HOST may lack the scheme, host or port, and also tells the server where to listen. */
function ollamaAddress(value: string): string {
  const host = value.replace(
    /^(https?:\/\/)?(0\.0\.0\.0|(?=:\d))/,
    (_, scheme: string | undefined) => `${scheme ?? ""}127.0.0.1`,
  );
  if (host.includes("://")) return host;
  return `http://${/:\d+(\/|$)/.test(host) ? host : host.replace(/\/|$/, ":11434$&")}`;
}

function tuneClaude({ name, reasoningEffort: effort, maxOutputTokens }: Model): Tuning {
  const isOlder = OLDER_CLAUDE.test(name);
  const limit = maxOutputTokens ?? (isOlder ? undefined : CLAUDE_OUTPUT_TOKENS);
  if (effort === undefined) return { maxOutputTokens: limit };
  if (effort === "none") {
    const anthropic = { thinking: { type: "disabled" } };
    return { maxOutputTokens: limit, providerOptions: { anthropic } };
  }
  if (!isOlder) {
    const thinking = { type: "adaptive", display: "summarized" };
    const anthropic = { thinking, effort: effort === "minimal" ? "low" : effort };
    return { maxOutputTokens: limit, providerOptions: { anthropic } };
  }
  // The SDK adds the thinking to the limit, which is meant to hold both.
  const share = Math.max(SMALLEST_CLAUDE_THINKING, Math.floor((limit ?? Infinity) / 2));
  const budgetTokens = Math.min(THINKING_TOKENS[effort], share);
  return {
    maxOutputTokens: limit && Math.max(1, limit - budgetTokens),
    providerOptions: { anthropic: { thinking: { type: "enabled", budgetTokens } } },
  };
}

function tuneGemini({ name, reasoningEffort: effort }: Model): Tuning {
  if (effort === undefined) return {};
  const amount =
    effort === "none" || OLDER_GEMINI.test(name)
      ? { thinkingBudget: THINKING_TOKENS[effort] }
      : { thinkingLevel: effort === "max" || effort === "xhigh" ? "high" : effort };
  const thinkingConfig = { ...amount, includeThoughts: effort !== "none" };
  return { providerOptions: { google: { thinkingConfig } } };
}
