import { BEAT_MS } from "./wire.ts";

/** Repeats some work on Redis, one beat at a time, and knows how long none has got through. */
export class Heartbeat {
  private readonly timer = setInterval(() => void this.tick(), BEAT_MS);
  private isBeating = false;
  private missed = 0;
  private lastError: unknown;

  /** `onTick` is called even while a beat is stuck. */
  constructor(
    private readonly beat: () => Promise<void>,
    private readonly onTick: (silentMs: number, lastError: unknown) => void,
  ) {}

  stop(): void {
    clearInterval(this.timer);
  }

  private async tick(): Promise<void> {
    // Counted in ticks, so that a process which was itself suspended does not blame Redis.
    this.onTick(BEAT_MS * this.missed++, this.lastError);
    if (this.isBeating) return;
    this.isBeating = true;
    try {
      await this.beat();
      [this.missed, this.lastError] = [0, undefined];
    } catch (error) {
      this.lastError = error;
    } finally {
      this.isBeating = false;
    }
  }
}

/** Gives the last words to Redis a moment to get through, and no longer. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, 2 * BEAT_MS)));
  await Promise.race([work.catch(() => undefined), late]);
  clearTimeout(timer);
}
