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

/** What makes one command's results out of its plan and its matches. */
export interface Reporter<OwnPlan extends Plan, OwnSummary extends Summary> {
  summarise(records: Records<OwnPlan>, onStep: OnStep): OwnSummary | Promise<OwnSummary>;
  csv(summary: OwnSummary): string;
  html(summary: OwnSummary): string;
}

/** Git may change the ends of lines, and that is no edit. */
export function hashOfReport(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex");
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
