import type { ModelSettings } from "./settings.ts";

export type ProviderName =
  "openai" | "anthropic" | "google" | "ollama" | "openrouter" | "compatible";

/** What decides how a model plays. A player's hash covers exactly this. */
export interface Model extends Pick<
  ModelSettings,
  "temperature" | "maxOutputTokens" | "reasoningEffort" | "instructions" | "structured"
> {
  provider: ProviderName;
  name: string;
  /** Without any credentials. */
  baseUrl: string;
}

/** The content of a model's entrant. What stands beside `model` may change between two runs. */
export interface FrozenModel extends Pick<
  ModelSettings,
  "keyVariable" | "timeoutSeconds" | "price" | "checkContext"
> {
  model: Model;
}
