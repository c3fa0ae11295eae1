import type { Session } from "./player.ts";

const BEAT_MS = 10;
/** A longer gap between two looks at the clock means that Ergon itself was held up. */
const STALL_MS = 20;
const MOST_LAST_LOOKS = 5;
/** However busy the machine is, a match must end. */
const MOST_STRETCH = 10;

/** Ergon was stopped from outside while a player was still at work. */
export class Interrupted extends Error {
  override readonly message = "Interrupted.";
}

/**
 * Counts the time for which Ergon was ready to hear an answer. After a stall nobody knows when the
 * answer came, so little of the stall counts, and only if the answer has still not come. Nor does
 * the time count for which a busy machine kept the player from a core.
 */
export class Stopwatch {
  private attentiveMs = 0;
  private doubtfulMs = 0;
  private readonly startedAt = performance.now();
  private lookedAt = this.startedAt;
  private starvedMs: (() => number) | undefined;

  constructor(private readonly player?: Pick<Session, "watchLoad">) {}

  /** Called while there is still no answer. Says whether this look came on time. */
  beat(): boolean {
    // Most answers come before the first beat, and so cost no look at the system's books.
    this.starvedMs ??= this.player?.watchLoad?.();
    this.attentiveMs += this.doubtfulMs;
    const onTime = this.look();
    this.doubtfulMs = onTime ? 0 : STALL_MS;
    return onTime;
  }

  /** The least that is left of a limit. */
  leftMs(limitMs: number): number {
    return limitMs - (this.attentiveMs < limitMs ? this.attentiveMs : this.fairMs());
  }

  stop(): number {
    this.look();
    return this.fairMs();
  }

  private fairMs(): number {
    const { attentiveMs } = this;
    const ownMs = this.lookedAt - this.startedAt - (this.starvedMs?.() ?? 0);
    return Math.min(attentiveMs, Math.max(ownMs, attentiveMs / MOST_STRETCH));
  }

  private look(): boolean {
    const now = performance.now();
    const gapMs = now - this.lookedAt;
    this.lookedAt = now;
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
