// All that differs from one provider to the next.
import type { LanguageModel } from "ai";
import type { Dialect } from "./answer/schema.ts";
import type { Effort } from "./effort.ts";
import type { Model, ProviderName } from "./model.ts";
import { ollamaAddress } from "./ollama-host.ts";

export type SdkModel = Extract<LanguageModel, { specificationVersion: "v3" }>;
export type SdkCall = Parameters<SdkModel["doGenerate"]>[0];
export type SdkResult = Awaited<ReturnType<SdkModel["doGenerate"]>>;
type Tuning = Pick<SdkCall, "providerOptions" | "maxOutputTokens">;

interface Access {
  baseURL: string;
  apiKey: string | undefined;
  fetch: typeof fetch;
}

/** What ends the part of a prompt that is worth caching: in the SDK's terms, or else the API's. */
interface CacheMark {
  asOptions?: SdkCall["providerOptions"];
  inBody?: object;
}

type Open = (name: string, access: Access) => Promise<SdkModel>;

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
  /** The efforts that this provider has no word for. */
  lacksEfforts?: (name: string) => Effort[];
  /** Without one, a provider caches any repeated beginning by itself, or nothing. */
  cacheMark?: (name: string) => CacheMark;
  open: Open;
  /** For a model that is served only through OpenAI's Responses API. */
  openResponses?: Open;
  tune: (model: Model, marksCache: boolean) => Tuning;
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
const OPENAI_MODEL = /^(openai\/)?(gpt-|o\d)/;
/** From GPT-5.6 on, a cache needs a mark, and writing to it has a price. */
const NEWER_GPT = /^(openai\/)?gpt-(5\.([6-9]|\d\d)|[6-9])/;
const EXPLICIT = { mode: "explicit" } as const;
const EPHEMERAL = { type: "ephemeral" };
const SMALLEST_CLAUDE_THINKING = 1024;
/** Anthropic wants a limit, and for a model that it does not know the SDK would pick 4,096. */
const CLAUDE_OUTPUT_TOKENS = 32_000;

export const PROVIDERS: Record<ProviderName, Provider> = {
  openai: {
    keyVariables: ["OPENAI_API_KEY"],
    needsKey: true,
    baseUrl: "https://api.openai.com/v1",
    baseUrlVariable: "OPENAI_BASE_URL",
    dialect: "strict",
    open: async (name, access) => (await import("@ai-sdk/openai")).createOpenAI(access).chat(name),
    openResponses,
    cacheMark: (name) =>
      NEWER_GPT.test(name) ? { asOptions: { openai: { promptCacheBreakpoint: EXPLICIT } } } : {},
    tune: ({ name, reasoningEffort }, marksCache) => ({
      providerOptions: {
        openai: { reasoningEffort, promptCacheOptions: explicitCaching(name, marksCache) },
      },
    }),
  },
  anthropic: {
    keyVariables: ["ANTHROPIC_API_KEY"],
    needsKey: true,
    baseUrl: "https://api.anthropic.com/v1",
    baseUrlVariable: "ANTHROPIC_BASE_URL",
    basePath: "/v1",
    dialect: "plain",
    lacksEfforts: (name) => (OLDER_CLAUDE.test(name) ? [] : ["minimal"]),
    cacheMark: () => ({ asOptions: { anthropic: { cacheControl: EPHEMERAL } } }),
    open: async (name, access) => (await import("@ai-sdk/anthropic")).createAnthropic(access)(name),
    tune: tuneClaude,
  },
  google: {
    keyVariables: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"],
    needsKey: true,
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    basePath: "/v1beta",
    lacksEfforts: (name) => (OLDER_GEMINI.test(name) ? [] : ["xhigh", "max"]),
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
    cacheMark: markThroughOpenRouter,
    tune: ({ name, reasoningEffort: effort }, marksCache) => ({
      providerOptions: {
        compatible: {
          usage: { include: true },
          reasoning: effort && { effort },
          prompt_cache_options: explicitCaching(name, marksCache),
        },
      },
    }),
  },
  compatible: {
    keyVariables: ["COMPATIBLE_API_KEY"],
    needsKey: false,
    dialect: "strict",
    open: openCompatible,
    openResponses,
    tune: ({ reasoningEffort }) => ({ providerOptions: { compatible: { reasoningEffort } } }),
  },
};

async function openCompatible(name: string, access: Access): Promise<SdkModel> {
  const { createOpenAICompatible: create } = await import("@ai-sdk/openai-compatible");
  return create({ ...access, name: "compatible", supportsStructuredOutputs: true })(name);
}

async function openResponses(name: string, access: Access): Promise<SdkModel> {
  const { createOpenAI } = await import("@ai-sdk/openai");
  // Given no key, the SDK would send the environment's OPENAI_API_KEY to another's server.
  return createOpenAI({ ...access, apiKey: access.apiKey ?? "none" }).responses(name);
}

/** What writing to the prompt cache costs, as a multiple of the price of input. */
export function cacheWriteFactor({ name }: Model): number {
  return OPENAI_MODEL.test(name) && !NEWER_GPT.test(name) ? 1 : 1.25;
}

/** Left to itself, a newer model caches each turn's own message too, at the price of a write. */
function explicitCaching(name: string, marksCache: boolean): { mode: "explicit" } | undefined {
  return marksCache && NEWER_GPT.test(name) ? EXPLICIT : undefined;
}

function markThroughOpenRouter(name: string): CacheMark {
  if (NEWER_GPT.test(name)) return { inBody: { prompt_cache_breakpoint: EXPLICIT } };
  return /^~?(anthropic|qwen)\//.test(name) ? { inBody: { cache_control: EPHEMERAL } } : {};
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
    const anthropic = { thinking, effort };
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
      : { thinkingLevel: effort };
  const thinkingConfig = { ...amount, includeThoughts: effort !== "none" };
  return { providerOptions: { google: { thinkingConfig } } };
}
