import type { Command } from "commander";
import type { ModelOptions } from "../players/llm/settings.ts";

export interface ModelFlags {
  llmBaseUrl?: string;
}

export function withModelFlags(command: Command): Command {
  return command.option("--llm-base-url <url>", "where to reach the models");
}

export function modelOptionsFrom(flags: ModelFlags): ModelOptions {
  return { defaults: { baseUrl: flags.llmBaseUrl } };
}
