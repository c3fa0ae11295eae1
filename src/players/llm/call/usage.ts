// What a call used, from the SDK's counts and from those that it passes over.
import { valueAt } from "../../../core/data.ts";
import type { SdkResult } from "../providers.ts";
import { plainTokens, type Reply } from "./reply.ts";

export type Usage = Pick<Reply, "tokens" | "cacheWriteTokens" | "estimated" | "reportedCost">;

/** `estimate` stands in where the server gives no counts. */
export function usageOf({ usage, response }: SdkResult, estimate: Reply["tokens"]): Usage {
  const reported = reportedIn(response?.body);
  const reportedCost = costIn(response?.body);
  const input = amountOf(usage.inputTokens.total);
  if (!input) return { tokens: estimate, estimated: true, reportedCost };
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
  const cacheWriteTokens =
    amountOf(usage.inputTokens.cacheWrite) ??
    reported("prompt_tokens_details", "cache_write_tokens") ??
    reported("cache_creation_input_tokens");
  return { tokens, cacheWriteTokens, reportedCost };
}

/** What a response that holds an error says that it charged for, if anything. */
export function usageOfError(body: unknown): Usage | undefined {
  const reported = reportedIn(body);
  const input = reported("prompt_tokens") ?? reported("input_tokens");
  const output = reported("completion_tokens") ?? reported("output_tokens") ?? 0;
  return input ? { tokens: plainTokens(input, output), reportedCost: costIn(body) } : undefined;
}

function costIn(body: unknown): number | undefined {
  const reported = reportedIn(body);
  // With a key of your own, OpenRouter's cost is only its fee.
  const isOwnKey = valueAt(body, ["usage", "is_byok"]) === true;
  const upstream = isOwnKey ? (reported("cost_details", "upstream_inference_cost") ?? NaN) : 0;
  return amountOf((reported("cost") ?? NaN) + upstream);
}

function reportedIn(body: unknown): (...path: string[]) => number | undefined {
  return (...path) => amountOf(valueAt(body, ["usage", ...path]));
}

function amountOf(value: unknown): number | undefined {
  return typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : undefined;
}
