import pLimit, { type LimitFunction } from "p-limit";
import { untilAborted } from "./abort.ts";

/** Lets only so many pieces of work with the same key go on at once. The rest wait in turn. */
export class KeyedLimiter {
  private readonly limits = new Map<string, { limit: LimitFunction; users: number }>();

  constructor(private readonly concurrency: number) {}

  run<Value>(key: string, signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    const entry = this.limits.get(key) ?? { limit: pLimit(this.concurrency), users: 0 };
    this.limits.set(key, entry);
    entry.users += 1;
    const done = entry
      .limit(() => {
        signal.throwIfAborted();
        return work();
      })
      .finally(() => {
        if (--entry.users === 0) this.limits.delete(key);
      });
    return untilAborted(signal, done);
  }
}
