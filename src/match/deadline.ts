import type { Load, LoadWatch } from "./load.ts";

const BEAT_MS = 10;
/** A longer gap between two looks at the clock means that Ergon itself was held up. */
const STALL_MS = 20;
const MOST_LAST_LOOKS = 5;
/** However busy the machine is, a match must end. */
const MOST_STRETCH = { times: 10, leastMs: 10_000 };

/** Ergon was stopped from outside while a player was still at work. */
export class Interrupted extends Error {
  override readonly message = "Interrupted.";
}

/**
 * Counts a player's own time: its work and its sleep, but not its waits for a core or for Ergon.
 * After a stall of Ergon's nobody knows when the answer came, so little of the stall counts beyond
 * the work that the system saw, and only if the answer has still not come.
 */
export class Stopwatch {
  private attentiveMs = 0;
  private doubtfulMs = 0;
  private readonly startedAt = performance.now();
  private lookedAt = this.startedAt;
  /** Timers run before input is read, so an answer may have come in either of the last two gaps. */
  private lastGapsMs = [0, 0];

  constructor(private readonly load?: LoadWatch) {}

  /** Called while there is still no answer. Says whether this look came on time. */
  beat(): boolean {
    this.attentiveMs += this.doubtfulMs;
    const onTime = this.look();
    this.doubtfulMs = onTime ? 0 : STALL_MS;
    this.load?.keepUp();
    return onTime;
  }

  /** The least that is left of a limit. */
  leftMs(limitMs: number): number {
    if (this.elapsedMs < limitMs) return limitMs - this.elapsedMs;
    if (this.attentiveMs >= Math.max(MOST_STRETCH.times * limitMs, MOST_STRETCH.leastMs)) return 0;
    return limitMs - this.ownMs((load) => load.queuingMs());
  }

  stop(): number {
    this.look();
    return this.ownMs(({ ergonQueuedMs }) => this.unreadMs(ergonQueuedMs));
  }

  private get elapsedMs(): number {
    return this.lookedAt - this.startedAt;
  }

  /** The player gets the benefit of any doubt. */
  private ownMs(doubtMs: (load: Load) => number): number {
    const load = this.load?.read();
    if (!load) return this.attentiveMs;
    const unhinderedMs = Math.min(this.attentiveMs, this.elapsedMs - load.queuedMs - doubtMs(load));
    return Math.max(0, load.workedMs, unhinderedMs - (load.setUpMs ?? 0));
  }

  /** The longest that the answer may have lain unread. */
  private unreadMs(ergonQueuedMs: number): number {
    const [first, second] = this.lastGapsMs;
    const stalledMs = (first > STALL_MS ? first : 0) + (second > STALL_MS ? second : 0);
    return Math.min(first + second, stalledMs + ergonQueuedMs);
  }

  private look(): boolean {
    const now = performance.now();
    const gapMs = now - this.lookedAt;
    this.lookedAt = now;
    this.lastGapsMs = [this.lastGapsMs[1], gapMs];
    if (gapMs <= STALL_MS) this.attentiveMs += gapMs;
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
    const wait = (leftMs: number): void => {
      timer = setTimeout(beat, Math.max(1, Math.min(BEAT_MS, leftMs)));
    };
    // Timers run before input is read, so an answer that is waiting gets one more chance.
    const beat = (): void => {
      const onTime = stopwatch.beat();
      const leftMs = stopwatch.leftMs(limitMs);
      lastLooks = leftMs > 0 ? 0 : lastLooks + 1;
      if (lastLooks > (onTime ? 1 : MOST_LAST_LOOKS)) reject(late());
      else wait(leftMs);
    };
    interrupt = () => reject(new Interrupted());
    work.then(resolve, reject);
    if (signal?.aborted) interrupt();
    signal?.addEventListener("abort", interrupt);
    if (limitMs < Infinity) wait(limitMs);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", interrupt);
  });
}

/** Whether `work` ended, one way or the other, within the time. */
export function endsWithin(
  work: Promise<unknown>,
  limitMs: number,
  signal?: AbortSignal,
): Promise<boolean> {
  const ended = (): boolean => true;
  return within(work.then(ended, ended), limitMs, () => new Error(), signal).catch(() => false);
}
