const LONGEST_TIMER_MS = 0x7fffffff;

/** The match was stopped from outside while a player was still at work. */
export class Interrupted extends Error {}

/** Waits for `work`, and throws `late()` if it takes too long. */
export function within<Value>(
  work: Promise<Value>,
  limitMs: number,
  late: () => Error,
  signal: AbortSignal | undefined,
): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let interrupt = (): void => undefined;
  return new Promise<Value>((resolve, reject) => {
    interrupt = () => reject(new Interrupted());
    work.then(resolve, reject);
    if (signal?.aborted) interrupt();
    signal?.addEventListener("abort", interrupt);
    if (limitMs < LONGEST_TIMER_MS) timer = setTimeout(() => reject(late()), limitMs);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", interrupt);
  });
}
