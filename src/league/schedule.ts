import type { Series } from "./plan.ts";
import type { Lane } from "./play/executor.ts";
import { sum } from "./statistics/pairs.ts";

/** Long enough to hide the cost of handing a batch out, and short enough to lose little to a kill. */
const BATCH_MS = 120;
const GROWTH = 4;

export interface ScheduledMatch {
  round: number;
  /** An index into the series' seatings. */
  seating: number;
}

/** The matches that one series has yet to play, in the order of their seeds. */
export class Backlog {
  /** All the series' matches, and those of them that earlier runs have played. */
  readonly size: number;
  readonly stored: number;
  private next = 0;
  private batchSize = 1;

  /** `played` has a 1 for each of the series' rounds that is stored, by seating. */
  constructor(
    readonly series: Series,
    readonly lane: Lane,
    private readonly played: readonly Uint8Array[],
  ) {
    this.size = played.length * played[0].length;
    this.stored = sum(played.map((rounds) => rounds.reduce((total, one) => total + one, 0)));
  }

  take(most: number): ScheduledMatch[] {
    const scheduled: ScheduledMatch[] = [];
    const seatings = this.played.length;
    for (
      ;
      this.next < this.size && scheduled.length < Math.min(most, this.batchSize);
      this.next++
    ) {
      const [round, seating] = [Math.floor(this.next / seatings), this.next % seatings];
      if (!this.played[seating][round])
        scheduled.push({ round: this.series.rounds.from + round, seating });
    }
    return scheduled;
  }

  /** Sizes the next batch by the last. A match with a model always goes alone. */
  learn(matches: number, ms: number): void {
    if (this.lane === "models") return;
    const fitting = Math.floor((BATCH_MS * matches) / Math.max(ms, 1));
    this.batchSize = Math.max(1, Math.min(fitting, GROWTH * matches));
  }

  /** Leaves the rest to a later run. */
  giveUp(): void {
    this.next = this.size;
  }
}

/** Takes from all the backlogs in turn, so that they are played side by side. */
export function* batchesOf(
  backlogs: readonly Backlog[],
  most: number,
): Generator<[Backlog, ScheduledMatch[]]> {
  const open = new Set(backlogs);
  while (open.size > 0) {
    for (const backlog of open) {
      const scheduled = backlog.take(most);
      if (scheduled.length > 0) yield [backlog, scheduled];
      else open.delete(backlog);
    }
  }
}
