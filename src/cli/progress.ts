import { SingleBar } from "cli-progress";

const QUIET_MS = 700;
const LOG_EVERY_MS = 5000;

/**
 * A bar with the time left, on stderr. A short job never shows it, and where stderr is no
 * terminal it prints a plain line every few seconds.
 */
export class Progress {
  private readonly bar: SingleBar;
  private readonly startedAt = performance.now();
  private drawnAt: number | undefined;

  constructor(
    private readonly total: number,
    unit: string,
  ) {
    this.bar = new SingleBar({
      format: `{bar} {percentage}% | {value}/{total} ${unit} | {eta_formatted} left{note}`,
      barsize: 24,
      clearOnComplete: true,
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_EVERY_MS,
      etaBuffer: 200,
    });
  }

  update(done: number, note = ""): void {
    const now = performance.now();
    if (now - this.startedAt < QUIET_MS || now - (this.drawnAt ?? 0) < 100) return;
    const payload = { note: note && ` | ${note}` };
    if (this.drawnAt === undefined) this.bar.start(this.total, done, payload);
    else this.bar.update(done, payload);
    this.drawnAt = now;
  }

  stop(): void {
    if (this.drawnAt !== undefined) this.bar.stop();
  }
}
