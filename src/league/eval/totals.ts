// What stands beside a score: the record, the mistakes and the price.
import type { MatchResult } from "../../replay/format.ts";
import { addSpending, NOTHING_SPENT } from "../../replay/model-record.ts";
import { sum } from "../statistics/pairs.ts";

/** The figures from `calls` on are a model's, and are 0 for a bot. */
export interface Totals {
  matches: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  rejectedOrders: number;
  calls: number;
  /** Second calls in a turn, after an unusable answer. */
  retries: number;
  /** Turns that fell back on default orders. */
  unusableAnswers: number;
  inputTokens: number;
  outputTokens: number;
  /** Of all the calls together. */
  latencyMs: number;
  /** In US dollars, with reused answers at their price; null when that is unknown. */
  cost: number | null;
}

export function totalsOf({ winner, players }: MatchResult, seat: number): Totals {
  const { forfeit, rejectedOrders, model } = players[seat];
  return {
    matches: 1,
    wins: Number(winner === seat),
    draws: Number(winner === null),
    losses: Number(winner === 1 - seat),
    forfeits: forfeit ? 1 : 0,
    rejectedOrders,
    calls: model?.calls ?? 0,
    retries: model?.retries ?? 0,
    unusableAnswers: sum(Object.values(model?.unusable ?? {})),
    inputTokens: model?.tokens.input ?? 0,
    outputTokens: model?.tokens.output ?? 0,
    latencyMs: model?.latencyMs ?? 0,
    cost: model ? model.cost : 0,
  };
}

export function addUp(parts: readonly Totals[]): Totals {
  const total = (key: Exclude<keyof Totals, "cost">): number => sum(parts.map((part) => part[key]));
  return {
    matches: total("matches"),
    wins: total("wins"),
    draws: total("draws"),
    losses: total("losses"),
    forfeits: total("forfeits"),
    rejectedOrders: total("rejectedOrders"),
    calls: total("calls"),
    retries: total("retries"),
    unusableAnswers: total("unusableAnswers"),
    inputTokens: total("inputTokens"),
    outputTokens: total("outputTokens"),
    latencyMs: total("latencyMs"),
    cost: parts.map(({ cost }) => ({ tokens: 0, cost })).reduce(addSpending, NOTHING_SPENT).cost,
  };
}
