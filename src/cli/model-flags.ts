import type { Command } from "commander";
import type { ModelOptions } from "../players/llm/settings.ts";
import { collect, decimal, wholeNumber } from "./options.ts";
import { warn } from "./print.ts";

export interface ModelFlags {
  llm?: string[];
  llmBaseUrl?: string;
  llmCalls?: number;
  llmPatience?: number;
  maxCost?: number;
  maxTokens?: number;
  cache?: string | false;
}

export function withModelFlags(command: Command): Command {
  command
    .option(
      "--llm <key=value>",
      "a setting for every model, such as temperature=0 or price.input=3; may be repeated. " +
        "One model's own go after its name: llm:openai/<model>,temperature=0",
      collect,
    )
    .option("--llm-base-url <url>", "where to reach every model that has no baseUrl of its own")
    .option("--llm-calls <n>", "the most calls at once to a provider (default: 4)", wholeNumber(1))
    .option("--llm-patience <seconds>", "how long to retry a failing provider", decimal(0, 86_400))
    .option(
      "--max-cost <dollars>",
      "stop before the models cost more; needs price.input and price.output, in dollars a million tokens",
      decimal(0),
    )
    .option("--max-tokens <n>", "stop before the models use more tokens in all", wholeNumber(0));
  return withCacheFlags(command);
}

export function withCacheFlags(command: Command): Command {
  return command
    .option("--cache <folder>", "where the models' answers are kept (default: .ergon/answers)")
    .option("--no-cache", "neither keep nor reuse the models' answers");
}

/** Call it once for a run: the players that are hosted with the result share its limits. */
export function modelOptionsFrom(flags: ModelFlags): ModelOptions {
  return {
    defaults: flags.llmBaseUrl === undefined ? {} : { baseUrl: flags.llmBaseUrl },
    set: flags.llm,
    maxCost: flags.maxCost,
    maxTokens: flags.maxTokens,
    maxCalls: flags.llmCalls,
    patienceSeconds: flags.llmPatience,
    cache: flags.cache,
    onNotice: warn,
  };
}
