import type { Command } from "commander";
import type { LeagueEstimate, UsageEstimate } from "../../league/estimate.ts";
import { dollars, grouped } from "../../league/reports/figures.ts";
import { say, sayJson, table } from "../print.ts";
import { describeSkipped } from "./entries.ts";

export interface DryRunFlags {
  dryRun?: boolean;
}

export function withDryRunFlag(command: Command): Command {
  return command.option(
    "--dry-run",
    "estimate the models' calls, tokens and cost, and play nothing",
  );
}

export async function sayEstimate(
  estimating: Promise<LeagueEstimate>,
  json = false,
): Promise<void> {
  const result = await estimating;
  if (json) sayJson(result);
  else say([await describeEstimate(result), ...describeSkipped(result.skipped ?? [])].join("\n\n"));
}

async function describeEstimate({
  matches,
  models,
  estimate,
  unfinished,
}: LeagueEstimate): Promise<string> {
  const count = `At most ${grouped(matches)} ${matches === 1 ? "match" : "matches"} would be played.`;
  if (models.length === 0) return `${count} No language model takes part, so that costs nothing.`;
  const rows = [
    ["Model", "Matches", "Calls", "Input tokens", "Output tokens", "Cost"],
    ...models.map((model) => [model.name, grouped(model.matches), ...cellsOf(model)]),
    ...(models.length > 1 ? [["In all", "", ...cellsOf(estimate)]] : []),
  ];
  const { ESTIMATE_CAVEAT } = await import("../models/dry-run.ts");
  const remarks = [
    ESTIMATE_CAVEAT,
    unfinished && "A match lasts so long that only its first turns are counted.",
    estimate.cost === null &&
      "For the cost, give each model price.input and price.output, in dollars a million tokens.",
  ];
  return [count, table(rows), remarks.filter(Boolean).join("\n")].join("\n\n");
}

function cellsOf({ calls, inputTokens, outputTokens, cost }: UsageEstimate): string[] {
  return [...[calls, inputTokens, outputTokens].map((count) => grouped(count)), dollars(cost)];
}
