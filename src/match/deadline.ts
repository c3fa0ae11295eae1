const BEAT_MS = 10;
/** A longer gap between two looks at the clock means that Ergon itself was held up. */
const STALL_MS = 20;
const MOST_LAST_LOOKS = 5;

/** The match was stopped from outside while a player was still at work. */
export class Interrupted extends Error {}

/**
 * Counts the time for which Ergon was ready to hear an answer. After a stall nobody knows when the
 * answer came, so little of the stall counts, and only if the answer has still not come.
 */
export class Stopwatch {
  ms = 0;
  private doubtfulMs = 0;
  private lookedAt = performance.now();

  /** Called while there is still no answer. Says whether this look came on time. */
  beat(): boolean {
    this.ms += this.doubtfulMs;
    const onTime = this.look();
    this.doubtfulMs = onTime ? 0 : STALL_MS;
    return onTime;
  }

  stop(): number {
    this.look();
    return this.ms;
  }

  private look(): boolean {
    const now = performance.now();
    const gapMs = now - this.lookedAt;
    this.lookedAt = now;
    if (gapMs <= STALL_MS) this.ms += gapMs;
    return gapMs <= STALL_MS;
  }
}

/** Waits for `work`, and throws `late()` if it takes too long by the stopwatch. */
export function within<Value>(
  work: Promise<Value>,
  limitMs: number,
  late: () => Error,
  signal?: AbortSignal,
  stopwatch = new Stopwatch(),
): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let interrupt = (): void => undefined;
  return new Promise<Value>((resolve, reject) => {
    let lastLooks = 0;
    const wait = (): void => {
      timer = setTimeout(beat, Math.max(1, Math.min(BEAT_MS, limitMs - stopwatch.ms)));
    };
    // Timers run before input is read, so an answer that is waiting gets one more chance.
    const beat = (): void => {
      const onTime = stopwatch.beat();
      if (stopwatch.ms >= limitMs) lastLooks += 1;
      if (lastLooks > (onTime ? 1 : MOST_LAST_LOOKS)) reject(late());
      else wait();
    };
    interrupt = () => reject(new Interrupted());
    work.then(resolve, reject);
    if (signal?.aborted) interrupt();
    signal?.addEventListener("abort", interrupt);
    if (limitMs < Infinity) wait();
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", interrupt);
  });
}

/** Whether `work` ended, one way or the other, within the time. */
export function endsWithin(work: Promise<unknown>, limitMs: number): Promise<boolean> {
  const ended = (): boolean => true;
  return within(work.then(ended, ended), limitMs, () => new Error()).catch(() => false);
}
