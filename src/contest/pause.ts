import { setTimeout as sleep } from "node:timers/promises";

/** The signal cuts it short, which is no error. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}
