import { clearLine, cursorTo } from "node:readline";
import { SingleBar } from "cli-progress";
import { warn } from "./print.ts";

const DRAW_EVERY_MS = 100;
const LOG_EVERY_MS = 5000;
const QUIET_MS = process.stderr.isTTY ? 700 : LOG_EVERY_MS / 2;

/**
 * A bar with the time left, on stderr. A short job never shows it, and where stderr is no
 * terminal it prints a plain line every few seconds.
 */
export class Progress {
  private readonly bar: SingleBar;
  private readonly startedAt = performance.now();
  private doneAtStart: number | undefined;
  /** The first step forward. The pace is taken from there, as starting up says nothing of it. */
  private first: { at: number; done: number } | undefined;
  private drawnAt: number | undefined;

  /** `total` may be changed as the job goes. */
  constructor(
    public total: number,
    unit: string,
  ) {
    this.bar = new SingleBar({
      format: `{bar} {value}/{total} ${unit}{rest}`,
      barsize: 16,
      clearOnComplete: true,
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_EVERY_MS,
    });
  }

  /** A listener for a job that tells its total as it goes. */
  readonly follow = ({ done, total }: { done: number; total: number }): void => {
    this.total = total;
    this.update(done);
  };

  update(done: number, note = ""): void {
    const now = performance.now();
    if (done > (this.doneAtStart ??= done)) this.first ??= { at: now, done };
    const isTooSoon = done < this.total && now - (this.drawnAt ?? 0) < DRAW_EVERY_MS;
    if (now - this.startedAt < QUIET_MS || isTooSoon) return;
    if (this.drawnAt === undefined && done >= this.total) return;
    const parts = [this.timeLeft(done, now), note].filter(Boolean);
    const payload = { rest: ["", ...parts].join(" | ") };
    if (this.drawnAt === undefined) this.bar.start(this.total, done, payload);
    this.bar.setTotal(this.total);
    this.bar.update(done, payload);
    this.drawnAt = now;
  }

  /** A message on a line of its own, above the bar. */
  warn(text: string): void {
    if (this.drawnAt !== undefined && process.stderr.isTTY) {
      cursorTo(process.stderr, 0);
      clearLine(process.stderr, 0);
    }
    warn(text);
  }

  stop(): void {
    if (this.drawnAt !== undefined) this.bar.stop();
  }

  private timeLeft(done: number, now: number): string {
    const { first } = this;
    if (!first || done === first.done || now - first.at < QUIET_MS / 2) return "";
    return `${duration(((this.total - done) * (now - first.at)) / (done - first.done))} left`;
  }
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `${minutes} min` : `${(minutes / 60).toFixed(1)} h`;
}
