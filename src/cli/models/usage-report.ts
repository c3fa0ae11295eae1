import { plural } from "../../core/wording.ts";
import { dollars, grouped, seconds } from "../../league/reports/figures.ts";
import { sum } from "../../league/statistics/pairs.ts";
import type { PlayerResult } from "../../replay/format.ts";
import type { ModelUsage } from "../../replay/model-record.ts";
import { table } from "../print.ts";

const ROWS: Record<string, (usage: ModelUsage) => string> = {
  calls: ({ calls }) => grouped(calls),
  "  retries": ({ retries }) => grouped(retries),
  "  reused from disk": ({ reused }) => grouped(reused),
  "input tokens": ({ tokens }) => grouped(tokens.input),
  "  cached": ({ tokens }) => grouped(tokens.cached),
  "output tokens": ({ tokens }) => grouped(tokens.output),
  "  reasoning": ({ tokens }) => grouped(tokens.reasoning),
  "mean latency": ({ latencyMs, calls }) => seconds(latencyMs / calls),
  "unusable turns": ({ unusable }) => grouped(sum(Object.values(unusable))),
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
      `${name} reused ${plural(reused, "answer")}, so this run paid for only ${grouped(paid.tokens)} of its tokens${price}.`,
  ].filter((remark) => remark !== false);
}
