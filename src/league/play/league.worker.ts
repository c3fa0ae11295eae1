// A thread of the pool.
import { knownPythons } from "../../players/bots/python/known.ts";
import { failureOf, type Batch, type BatchOutcome, type Failure } from "./batch.ts";
import { BatchRunner } from "./batch-runner.ts";

const PLAYERS_KEPT = 64;
const LISTEN_EVERY_MS = 25;

export interface Task {
  batch: Batch;
  /** Set to 1 by the main thread, to stop the batch. */
  stop: Int32Array;
  pythons: typeof knownPythons;
}

const runner = new BatchRunner({ playersKept: PLAYERS_KEPT });

export async function play({
  batch,
  stop,
  pythons,
}: Task): Promise<BatchOutcome | { failure: Failure }> {
  for (const [key, python] of pythons) knownPythons.set(key, python);
  const stopper = new AbortController();
  const listener = setInterval(() => Atomics.load(stop, 0) && stopper.abort(), LISTEN_EVERY_MS);
  try {
    return await runner.play(batch, stopper.signal);
  } catch (error) {
    return { failure: failureOf(error) };
  } finally {
    clearInterval(listener);
  }
}

export function close(): Promise<void> {
  return runner.close();
}
