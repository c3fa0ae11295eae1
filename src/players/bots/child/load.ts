import { processorMs, queuedMsByThread } from "./proc.ts";

interface Usage {
  atMs: number;
  workedMs: number;
  queuedMs: Map<number, number>;
}

/**
 * Counts, from now on, the time for which a busy machine holds these processes up. That is never
 * more than the time for which they did no work, so crowding the cores gains a bot nothing.
 */
export function watchLoad(processes: () => number[]): () => number {
  const before = usageOf(processes());
  return () => {
    const { atMs, workedMs, queuedMs } = usageOf(processes());
    const waits = [...queuedMs].map(([thread, ms]) => ms - (before.queuedMs.get(thread) ?? 0));
    const idleMs = atMs - before.atMs - (workedMs - before.workedMs);
    return Math.max(0, Math.min(Math.max(...waits), idleMs));
  };
}

function usageOf(processes: readonly number[]): Usage {
  return {
    atMs: performance.now(),
    workedMs: processes.reduce((sum, pid) => sum + (processorMs(pid) ?? 0), 0),
    queuedMs: new Map(processes.flatMap(queuedMsByThread)),
  };
}
