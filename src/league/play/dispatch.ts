// Keeps an executor busy. It knows of no plan and no folder, and its work need never end.
import { setMaxListeners } from "node:events";
import type { Batch, BatchOutcome } from "./batch.ts";
import { LANES, type Executor, type Lane } from "./executor.ts";

export interface Assignment {
  batch: Batch;
  onOutcome(outcome: BatchOutcome): void;
}

/**
 * Gives a lane's work. It is asked for more only when the executor has room, so it can choose by
 * the results so far. A source that waits for work must end once `stopped` aborts.
 */
export type Source = (
  lane: Lane,
  stopped: AbortSignal,
) => Iterable<Assignment> | AsyncIterable<Assignment>;

/** Plays until the source ends or `signal` aborts. After an error it waits for the batches in play. */
export async function dispatch(
  executor: Executor,
  source: Source,
  signal?: AbortSignal,
): Promise<void> {
  const failure = new AbortController();
  const stopped = AbortSignal.any(signal ? [signal, failure.signal] : [failure.signal]);
  const fail = (error: unknown): void => failure.abort(error);
  setMaxListeners(0, stopped);

  async function feed(lane: Lane, inPlay: Set<Promise<void>>): Promise<void> {
    let wake = (): void => undefined;
    for await (const assignment of source(lane, stopped)) {
      if (stopped.aborted) return;
      const playing = executor
        .play(assignment.batch, stopped)
        .then((outcome) => assignment.onOutcome(outcome))
        .catch(fail)
        .then(() => {
          inPlay.delete(playing);
          wake();
        });
      inPlay.add(playing);
      while (inPlay.size >= executor.capacity(lane)) await new Promise<void>((go) => (wake = go));
    }
  }

  const lanes = LANES.map(async (lane) => {
    const inPlay = new Set<Promise<void>>();
    await feed(lane, inPlay).catch(fail);
    await Promise.all(inPlay);
  });
  await Promise.all(lanes);
  failure.signal.throwIfAborted();
}
