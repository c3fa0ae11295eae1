import { plural } from "../../core/wording.ts";
import type { PlayerResult } from "../../replay/format.ts";
import type { ModelUsage } from "../../replay/model-record.ts";
import { table } from "../print.ts";
import { dollars, seconds, thousands } from "./figures.ts";

const ROWS: Record<string, (usage: ModelUsage) => string> = {
  calls: ({ calls }) => thousands(calls),
  "  retries": ({ retries }) => thousands(retries),
  "  reused from disk": ({ reused }) => thousands(reused),
  "input tokens": ({ tokens }) => thousands(tokens.input),
  "  cached": ({ tokens }) => thousands(tokens.cached),
  "output tokens": ({ tokens }) => thousands(tokens.output),
  "  reasoning": ({ tokens }) => thousands(tokens.reasoning),
  "mean latency": ({ latencyMs, calls }) => seconds(latencyMs / calls),
  "unusable turns": ({ unusable }) => thousands(sum(Object.values(unusable))),
  cost: ({ cost }) => dollars(cost),
};

/** The paragraphs that say what the models used, or none if no model answered. */
export function describeUsage(players: readonly PlayerResult[]): string[] {
  const models = players.flatMap(({ name, model }) => (model ? [{ name, ...model }] : []));
  if (models.length === 0) return [];
  const figures = table([
    ["Models", ...models.map(({ name }) => name)],
    ...Object.entries(ROWS).map(([label, show]) => [label, ...models.map(show)]),
  ]);
  const remarks = models.flatMap(remarksOn).join("\n");
  return remarks === "" ? [figures] : [figures, remarks];
}

function remarksOn(usage: ModelUsage & { name: string }): string[] {
  const { name, unusable, estimated, reused, paid } = usage;
  const turns = plural(sum(Object.values(unusable)), "turn");
  const causes = Object.entries(unusable).map(([cause, count]) => `${count} ${cause}`);
  const price = paid.tokens > 0 && paid.cost !== null ? ` (${dollars(paid.cost)})` : "";
  return [
    causes.length > 0 && `${name} fell back on default orders in ${turns}: ${causes.join(", ")}.`,
    estimated > 0 &&
      `${name}'s provider gave no token counts for ${plural(estimated, "call")}, so those are estimates.`,
    reused > 0 &&
      `${name} reused ${plural(reused, "answer")}, so this run paid for only ${thousands(paid.tokens)} of its tokens${price}.`,
  ].filter((remark) => remark !== false);
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
