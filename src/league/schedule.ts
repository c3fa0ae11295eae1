import { setMaxListeners } from "node:events";
import type { Series } from "./plan.ts";
import type { Lane } from "./play/batch.ts";

/** Long enough to hide the cost of handing a batch out, and short enough to lose little to a kill. */
const BATCH_MS = 120;
const GROWTH = 4;

export interface Fixture {
  round: number;
  /** An index into the series' seatings. */
  seating: number;
}

/** The matches that one series has yet to play, in the order of their seeds. */
export class Backlog {
  private next = 0;
  private batchSize = 1;
  private readonly end: number;

  /** `played` has a 1 for each round that is stored, by seating. */
  constructor(
    readonly series: Series,
    readonly lane: Lane,
    private readonly played: readonly Uint8Array[],
  ) {
    this.end = played.length * played[0].length;
  }

  take(most: number): Fixture[] {
    const fixtures: Fixture[] = [];
    const seatings = this.played.length;
    for (; this.next < this.end && fixtures.length < Math.min(most, this.batchSize); this.next++) {
      const [round, seating] = [Math.floor(this.next / seatings), this.next % seatings];
      if (!this.played[seating][round]) fixtures.push({ round, seating });
    }
    return fixtures;
  }

  /** Sizes the next batch by the last. A match with a model always goes alone. */
  learn(matches: number, ms: number): void {
    if (this.lane === "models") return;
    const fitting = Math.floor((BATCH_MS * matches) / Math.max(ms, 1));
    this.batchSize = Math.max(1, Math.min(fitting, GROWTH * matches));
  }

  /** Leaves the rest to a later run. */
  giveUp(): void {
    this.next = this.end;
  }
}

export interface Dealing {
  room(lane: Lane): number;
  play(backlog: Backlog, fixtures: Fixture[], signal: AbortSignal): Promise<void>;
  largestBatch: number;
  /** Asked after each batch. */
  isSettled(): boolean;
  signal?: AbortSignal;
}

/** Plays all the backlogs side by side. After an error it waits for the batches in play. */
export async function playBacklogs(backlogs: readonly Backlog[], dealing: Dealing): Promise<void> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const errors: unknown[] = [];
  setMaxListeners(0, stopper.signal);
  dealing.signal?.addEventListener("abort", stop);
  if (dealing.signal?.aborted || dealing.isSettled()) stop();

  async function play(backlog: Backlog, fixtures: Fixture[]): Promise<void> {
    try {
      await dealing.play(backlog, fixtures, stopper.signal);
      if (dealing.isSettled()) stop();
    } catch (error) {
      errors.push(error);
      stop();
    }
  }

  async function deal(lane: Lane): Promise<void> {
    const inPlay = new Set<Promise<void>>();
    let wake = (): void => undefined;
    const own = backlogs.filter((backlog) => backlog.lane === lane);
    for (const [backlog, fixtures] of batchesOf(own, dealing.largestBatch)) {
      if (stopper.signal.aborted) break;
      const batch = play(backlog, fixtures).then(() => {
        inPlay.delete(batch);
        wake();
      });
      inPlay.add(batch);
      while (inPlay.size >= dealing.room(lane)) await new Promise<void>((go) => (wake = go));
    }
    await Promise.all(inPlay);
  }

  await Promise.all([deal("bots"), deal("models")]);
  dealing.signal?.removeEventListener("abort", stop);
  if (errors.length > 0) throw errors[0];
}

function* batchesOf(backlogs: readonly Backlog[], most: number): Generator<[Backlog, Fixture[]]> {
  const open = new Set(backlogs);
  while (open.size > 0) {
    for (const backlog of open) {
      const fixtures = backlog.take(most);
      if (fixtures.length > 0) yield [backlog, fixtures];
      else open.delete(backlog);
    }
  }
}
