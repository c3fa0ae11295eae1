import { isModel } from "../../players/kinds.ts";
import type { Batch, BatchOutcome } from "./batch.ts";

/** Matches with a model mostly wait, so they are counted apart from those that need a core. */
export const LANES = ["bots", "models"] as const;
export type Lane = (typeof LANES)[number];

/** Plays batches, on this machine or on others. Each may have its own game, config and entrants. */
export interface Executor {
  /** How many batches it can use at once. */
  capacity(lane: Lane): number;
  /** Once `signal` aborts, it soon gives what is done so far. */
  play(batch: Batch, signal: AbortSignal): Promise<BatchOutcome>;
  close(): Promise<void>;
}

export function laneOf(entrants: readonly { kind: string }[]): Lane {
  return entrants.some(isModel) ? "models" : "bots";
}
