import { openExecutor } from "../league/open-executor.ts";
import type { Executor } from "../league/play/executor.ts";
import type { Bots } from "./bots.ts";
import type { ContestOptions } from "./options.ts";
import type { ContestStore } from "./store/store.ts";
import type { Terms } from "./terms.ts";
import type { Troubles } from "./troubles.ts";

/** What validation, the ladder and the final all work with. */
export interface Services {
  options: ContestOptions;
  store: ContestStore;
  terms: Terms;
  bots: Bots;
  troubles: Troubles;
}

/** So many threads of this machine, or else the queue, for whose workers it waits without end. */
export function executorFor(
  { queue, onNotice }: ContestOptions,
  workers: number,
): Promise<Executor> {
  return openExecutor({
    queue,
    workers,
    onNotice,
    models: {},
    modelSeats: 1,
    waitSeconds: Infinity,
  });
}
