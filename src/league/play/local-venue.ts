import type { ModelOptions } from "../../players/llm/settings.ts";
import { DEFAULT_MODEL_CALLS } from "../limits.ts";
import type { Venue } from "./batch.ts";
import { Pool } from "./pool.ts";
import { Stage } from "./stage.ts";

/** More than can call at once, since their models may have different providers. */
const MODEL_MATCHES_PER_CALL = 2;

export function localVenue(threads: number | undefined, models: ModelOptions): Venue {
  const pool = new Pool(threads);
  const mainStage = new Stage({ models });
  return {
    // One batch more than there are threads, so that none waits while results are stored.
    room: (lane) =>
      lane === "models"
        ? MODEL_MATCHES_PER_CALL * (models.maxCalls ?? DEFAULT_MODEL_CALLS)
        : pool.threads + 1,
    play: (batch, signal) => pool.play(batch, signal, mainStage),
    async close() {
      await Promise.all([pool.close(), mainStage.close()]);
    },
  };
}
