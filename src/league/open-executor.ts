import { InputError } from "../core/errors.ts";
import type { Executor } from "./play/executor.ts";
import type { QueueOptions } from "./queue/queue-executor.ts";

export interface ExecutorOptions extends QueueOptions {
  /** A `redis://` URL. Without it, this machine plays. */
  queue?: string;
  /** How many threads play on this machine. */
  workers?: number;
}

export async function openExecutor({
  queue,
  workers,
  ...options
}: ExecutorOptions): Promise<Executor> {
  return queue === undefined
    ? (await import("./play/local-executor.ts")).localExecutor(workers, options.models)
    : (await import("./queue/queue-executor.ts")).QueueExecutor.open(queue, options);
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
