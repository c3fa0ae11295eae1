import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Game } from "../core/game.ts";
import type { Plan } from "./plan.ts";
import type { OnStep } from "./statistics/ratings.ts";
import type { Store } from "./store/store.ts";
import type { Summary } from "./summary.ts";

const LONGEST_STRETCH_MS = 50;

/** All that a league's results follow from. */
export interface Records<OwnPlan extends Plan = Plan> {
  game: Game;
  plan: OwnPlan;
  store: Store;
}

/** More files, by their names. They may be too large to hold, so each comes in pieces. */
export type Tables = Record<string, () => Iterable<string>>;

/** What makes one command's results out of its plan and its matches. */
export interface Reporter<OwnPlan extends Plan, OwnSummary extends Summary> {
  summarise(records: Records<OwnPlan>, onStep: OnStep): OwnSummary | Promise<OwnSummary>;
  csv(summary: OwnSummary): string;
  html(summary: OwnSummary): string;
  tables?(records: Records<OwnPlan>): Tables;
}

/** Takes it in pieces. Git may change the ends of lines, and that is no edit. */
export async function hashOfReport(
  pieces: Iterable<string> | AsyncIterable<string>,
): Promise<string> {
  const [hash, pause] = [createHash("sha256"), pausing()];
  for await (const piece of pieces) {
    hash.update(piece.replaceAll("\r", ""));
    await pause(0, 0);
  }
  return hash.digest("hex");
}

/** Pauses long work now and then, since only so can its thread hear a Ctrl-C. */
export function pausing(onProgress?: (progress: { done: number; total: number }) => void): OnStep {
  let pausedAt = performance.now();
  return async (done, total) => {
    if (performance.now() - pausedAt < LONGEST_STRETCH_MS) return;
    onProgress?.({ done, total });
    await setImmediate();
    pausedAt = performance.now();
  };
}
