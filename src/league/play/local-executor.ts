import type { ModelOptions } from "../../players/llm/settings.ts";
import { DEFAULT_MODEL_CALLS } from "../limits.ts";
import type { Executor } from "./executor.ts";
import type { Pool } from "./pool.ts";
import { BatchRunner } from "./batch-runner.ts";

/** More than can call at once, since their models may have different providers. */
const MODEL_MATCHES_PER_CALL = 2;

export function localExecutor(pool: Pool, models: ModelOptions): Executor {
  const mainRunner = new BatchRunner({ models });
  return {
    // One batch more than there are threads, so that none waits while results are stored.
    capacity: (lane) =>
      lane === "models"
        ? MODEL_MATCHES_PER_CALL * (models.maxCalls ?? DEFAULT_MODEL_CALLS)
        : pool.threads + 1,
    play: (batch, signal) => pool.play(batch, signal, mainRunner),
    async close() {
      await Promise.all([pool.close(), mainRunner.close()]);
    },
  };
}
