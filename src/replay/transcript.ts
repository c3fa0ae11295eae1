// A replay's calls to models, as rows that stand alone. docs/models.md describes the fields.
import { describeRejection } from "../core/orders.ts";
import type { MatchResult, Replay, Report, TurnLine } from "./format.ts";
import type { ModelCall, ModelTurn } from "./model-record.ts";

export const TRANSCRIPT_FORMAT = 1;

export interface TranscriptRow {
  format: number;
  match: string;
  game: string;
  rulesVersion: number;
  seed: number;
  seat: number;
  player: string;
  opponents: string[];
  /** The provider, the model, its settings and the prompt's version. */
  settings: Record<string, unknown>;
  turn: number;
  /** From 0 in each turn. */
  call: number;
  system: string;
  prompt: string;
  thinking: string | null;
  answer: string;
  /** Why the answer was not used: a cause of an unusable one, or `failed` for the provider's fault. */
  unusable: string | null;
  /** Null unless this call's answer was played, as are the next two. */
  orders: unknown;
  explanation: string | null;
  plan: string | null;
  rejections: string[];
  usage: ModelCall["tokens"] &
    Pick<ModelCall, "cost" | "latencyMs"> & { reused: boolean; estimated: boolean };
  /** Of the match, for this seat, as is the score. */
  outcome: "win" | "draw" | "loss" | "void" | "stopped" | "unfinished";
  score: number | null;
}

type Turn = Partial<Pick<TurnLine, "orders" | "rejected">> & { turn: number; reports?: Report[] };

/** One row for each call, by seat and then in order. `match` names the replay in them. */
export function transcriptOf(replay: Replay, match: string): TranscriptRow[] {
  const { game, rulesVersion, seed, players } = replay.header;
  const turns: Turn[] = [...replay.turns, ...(replay.interruption ? [replay.interruption] : [])];
  const result = replay.footer?.result;
  return players.flatMap(({ name: player }, seat) => {
    const opponents = players.filter((_, other) => other !== seat).map(({ name }) => name);
    // In a match that plays on from a replay, a model's first turn is not the match's.
    const first = turns.map(({ reports }) => reports?.at(seat)?.model).find(Boolean);
    const { system = "", settings = {} } = first ?? {};
    const about = { format: TRANSCRIPT_FORMAT, match, game, rulesVersion, seed, seat, player };
    const ending = { outcome: outcomeOf(result, seat), score: result?.players[seat].score ?? null };
    return turns.flatMap((turn) => {
      const record = turn.reports?.at(seat)?.model;
      return (record?.calls ?? []).map((call, index) => ({
        ...{ ...about, opponents, settings, turn: turn.turn, call: index, system },
        ...exchangeIn(call),
        ...playOf(turn, seat, index === (record?.calls.length ?? 0) - 1 ? record : undefined),
        ...ending,
      }));
    });
  });
}

function exchangeIn(
  call: ModelCall,
): Pick<TranscriptRow, "prompt" | "thinking" | "answer" | "unusable" | "usage"> {
  const { prompt, thinking = null, answer, tokens, cost, latencyMs } = call;
  const { reused = false, estimated = false } = call;
  const unusable = call.unusable ?? (call.failed ? "failed" : null);
  const usage = { ...tokens, cost, latencyMs, reused, estimated };
  return { prompt, thinking, answer, unusable, usage };
}

/** `record` is given for a turn's last call, which is the only one that can have been played. */
function playOf(
  { orders, rejected = [] }: Turn,
  seat: number,
  record: ModelTurn | undefined,
): Pick<TranscriptRow, "orders" | "explanation" | "plan" | "rejections"> {
  if (!orders || !record || record.unusable)
    return { orders: null, explanation: null, plan: null, rejections: [] };
  return {
    orders: orders[seat],
    explanation: record.reasoning ?? null,
    plan: record.note ?? null,
    rejections: rejected.filter(({ player }) => player === seat).map(describeRejection),
  };
}

function outcomeOf(result: MatchResult | undefined, seat: number): TranscriptRow["outcome"] {
  if (result?.status !== "finished") return result?.status ?? "unfinished";
  if (result.winner === seat) return "win";
  return result.players[seat].rank === 1 ? "draw" : "loss";
}
