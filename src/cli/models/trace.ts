import { shorten } from "../../core/wording.ts";
import { dollars, grouped, seconds } from "../../league/reports/figures.ts";
import {
  addSpending,
  NOTHING_SPENT,
  spendingOf,
  type ModelTurn,
} from "../../replay/model-record.ts";
import type { Trace } from "../match-trace.ts";
import { amount, indent, warn } from "../print.ts";

const LONGEST_REASONING = 300;

/** Shows, as each turn is played, the scores and what each model thought and used. */
export function warnOfModelTurns(names: readonly string[]): Trace {
  return (line) => {
    if (!line.wasPlayed) return;
    const scores = names.map((name, player) => `${name} ${amount(line.scores[player])}`);
    const thoughts = (line.reports ?? []).flatMap(({ model }, player) =>
      model ? [indent(`${names[player]} (${describeCalls(model)}): ${describeMind(model)}`)] : [],
    );
    warn([`turn ${line.turn}: ${scores.join(", ")}`, ...thoughts].join("\n"));
  };
}

function describeCalls({ calls }: ModelTurn): string {
  if (calls.every(({ reused }) => reused)) return "reused";
  const { tokens, cost } = calls.map(spendingOf).reduce(addSpending, NOTHING_SPENT);
  return [
    seconds(calls.reduce((ms, call) => ms + call.latencyMs, 0)),
    `${grouped(tokens)} tokens`,
    ...(cost === null ? [] : [dollars(cost)]),
    ...(calls.length > 1 ? [`${calls.length} calls`] : []),
  ].join(", ");
}

function describeMind({ unusable, reasoning, calls }: ModelTurn): string {
  const cause = [unusable, calls.at(-1)?.refusalCategory].filter(Boolean).join(": ");
  if (unusable) return `unusable answer (${cause}), so default orders`;
  const thought = reasoning ?? calls.at(-1)?.thinking ?? "(no explanation given)";
  return shorten(thought.replace(/\s+/g, " ").trim(), LONGEST_REASONING);
}
