import { InputError } from "../core/errors.ts";
import type { Executor } from "./play/executor.ts";
import { localExecutor } from "./play/local-executor.ts";
import type { Pool } from "./play/pool.ts";
import type { QueueOptions } from "./queue/queue-executor.ts";

export interface ExecutorOptions extends QueueOptions {
  /** A `redis://` URL. Without it, this machine plays. */
  queue?: string;
  /** How many threads play on this machine. */
  workers?: number;
  /** Those threads, if they were started beforehand. */
  pool?: Pool;
}

export async function openExecutor({
  queue,
  workers,
  pool,
  ...options
}: ExecutorOptions): Promise<Executor> {
  if (queue !== undefined)
    return (await import("./queue/queue-executor.ts")).QueueExecutor.open(queue, options);
  return localExecutor(pool ?? (await openPool(workers)), options.models);
}

/** `atOnce` of its threads start now, and the others as they are needed. */
export async function openPool(workers?: number, atOnce?: number): Promise<Pool> {
  return new (await import("./play/pool.ts")).Pool(workers, atOnce);
}

export function requireOnePlaceToPlay({
  queue,
  workers,
}: Pick<ExecutorOptions, "queue" | "workers">): void {
  if (queue === undefined || workers === undefined) return;
  throw new InputError(
    "With --queue this machine plays nothing, so give --workers to ergon worker instead.",
  );
}
